package table

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// A Characteristic is known by its key in a character file.
type Characteristic string

type CharacteristicName struct {
	Key  Characteristic
	Name string
	Also []string
}

type CharacteristicSet struct {
	// Keys and Names are in the order of a sheet.
	Keys  []Characteristic
	Names []string

	bySpelling map[string]CharacteristicName
}

func NewCharacteristics(all ...CharacteristicName) *CharacteristicSet {
	set := &CharacteristicSet{bySpelling: map[string]CharacteristicName{}}
	for _, each := range all {
		set.Keys, set.Names = append(set.Keys, each.Key), append(set.Names, each.Name)
		for _, spelling := range append([]string{string(each.Key), each.Name}, each.Also...) {
			set.bySpelling[names.Fold(spelling)] = each
		}
	}
	return set
}

// Find reads a key or a whole name.
func (s *CharacteristicSet) Find(name string) (CharacteristicName, bool) {
	found, ok := s.bySpelling[names.Fold(name)]
	return found, ok
}

func CharacteristicsOf(sheet Sheet) *CharacteristicSet { return sheet.SheetFeatures().Characteristics }

// IsCharacteristic reports whether a name is that of one in a sheet's game.
func IsCharacteristic(sheet Sheet, name string) bool {
	_, is := CharacteristicsOf(sheet).Find(name)
	return is
}

// Rating returns what some figures say of a skill or characteristic, before any modifier.
func (s *CharacteristicSet) Rating(figures *Basics, name string) Ability {
	if level, learned := figures.Skills[name]; learned {
		return Ability{Name: name, Level: level, TakesChecks: true}
	}
	found, ok := s.Find(name)
	if !ok {
		return Ability{Name: name, Unlearned: true, TakesChecks: true}
	}
	level, given := figures.Characteristics[found.Key]
	ability := Ability{Name: found.Name, Level: level, Characteristic: true}
	if !given {
		ability.Barred = "has no " + found.Name + " on the sheet"
	}
	return ability
}

// Rating returns what a sheet itself says of a skill or characteristic.
func Rating(sheet Sheet, name string) Ability {
	return CharacteristicsOf(sheet).Rating(sheet.Core(), name)
}

func Rate(sheet Sheet, name string, level int) {
	if found, ok := CharacteristicsOf(sheet).Find(name); ok {
		sheet.Core().Characteristics[found.Key] = level
	} else {
		sheet.Core().Skills[name] = level
	}
}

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
