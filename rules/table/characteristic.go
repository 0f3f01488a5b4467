package table

import (
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// A Characteristic is one of the seven, by its key in a character file.
type Characteristic string

// The characteristics.
const (
	Strength     Characteristic = "str"
	Intelligence Characteristic = "int"
	Constitution Characteristic = "con"
	Dexterity    Characteristic = "dex"
	Power        Characteristic = "pow"
	Charm        Characteristic = "cha"
	Size         Characteristic = "siz"
)

// Characteristics lists them in the order of a sheet.
var Characteristics = []Characteristic{Strength, Intelligence, Constitution, Dexterity, Power, Charm, Size}

var characteristicNames = map[Characteristic]string{
	Strength: "Strength", Intelligence: "Intelligence", Constitution: "Constitution",
	Dexterity: "Dexterity", Power: "Power", Charm: "Charm", Size: "Size",
}

var characteristicSpellings = func() map[string]Characteristic {
	spellings := map[string]Characteristic{"app": Charm, "appearance": Charm, "charisma": Charm}
	for key, name := range characteristicNames {
		spellings[string(key)], spellings[names.Fold(name)] = key, key
	}
	return spellings
}()

// Name is the characteristic's full name.
func (c Characteristic) Name() string { return characteristicNames[c] }

// CharacteristicNamed reads a key, a full name, or another book's name for Charm.
func CharacteristicNamed(name string) (Characteristic, bool) {
	key, ok := characteristicSpellings[names.Fold(name)]
	return key, ok
}

func allCharacteristicNames() []string {
	return prose.Each(Characteristics, Characteristic.Name)
}

// Afford refuses a sacrifice that would leave no Power.
func Afford(who *Combatant, power int) error {
	if has := who.Sheet().Core().Characteristics[Power]; power > 0 && has <= power {
		return refusal.Newf("That takes %d Power, and %s has %d, of which 1 must be left.", power, who.Name, has)
	}
	return nil
}
