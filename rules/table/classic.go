package table

import "lawspeaker/rules/refusal"

// The classic characteristics.
const (
	Strength     Characteristic = "str"
	Intelligence Characteristic = "int"
	Constitution Characteristic = "con"
	Dexterity    Characteristic = "dex"
	Power        Characteristic = "pow"
	Charm        Characteristic = "cha"
	Size         Characteristic = "siz"
)

// Classic are the seven characteristics that a whole family of games shares. They are here for such games to choose.
// Code that serves every game asks CharacteristicsOf instead.
var Classic = NewCharacteristics(
	CharacteristicName{Key: Strength, Name: "Strength"},
	CharacteristicName{Key: Intelligence, Name: "Intelligence"},
	CharacteristicName{Key: Constitution, Name: "Constitution"},
	CharacteristicName{Key: Dexterity, Name: "Dexterity"},
	CharacteristicName{Key: Power, Name: "Power"},
	CharacteristicName{Key: Charm, Name: "Charm", Also: []string{"app", "appearance", "charisma"}},
	CharacteristicName{Key: Size, Name: "Size"},
)

// Characteristics are the Classic keys.
var Characteristics = Classic.Keys

// Name is a Classic characteristic's full name.
func (c Characteristic) Name() string { return Classic.bySpelling[string(c)].Name }

// CharacteristicNamed finds one of the Classic.
func CharacteristicNamed(name string) (Characteristic, bool) {
	found, ok := Classic.Find(name)
	return found.Key, ok
}

// Afford refuses a sacrifice that would leave no Power.
func Afford(who *Combatant, power int) error {
	if has := who.Sheet().Core().Characteristics[Power]; power > 0 && has <= power {
		return refusal.Newf("That takes %d Power, and %s has %d, of which 1 must be left.", power, who.Name, has)
	}
	return nil
}
