package sheet

import (
	"fmt"
	"maps"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/table"
)

// Spawn returns a typical creature of a kind. Its dice are drawn from source or, if that is nil, averaged.
// Where its entry has no characteristics at all, a human's stand in.
func Spawn(own *table.Homebrew, kind creatures.Creature, source dice.Source) (*Sheet, error) {
	s := New(own)
	s.Name = kind.Name
	kind = kind.Whole(own)
	s.Weapons, s.Armor, s.notes = slices.Clone(kind.Weapons), kind.Armor, kind.Notes
	s.Characteristics, s.Skills = map[table.Characteristic]int{}, map[string]int{}
	maps.Copy(s.Skills, kind.Skills)
	s.becomeA(kind)
	err := s.FillCharacteristics(kind, source)
	if len(kind.Characteristics) == 0 {
		s.standIns = maps.Clone(s.Characteristics)
	}
	return s, err
}

// FillCharacteristics gives the sheet those of a kind's that it lacks, as Spawn does.
func (s *Sheet) FillCharacteristics(kind creatures.Creature, source dice.Source) (err error) {
	kind = kind.Whole(s.Homebrew)
	if len(kind.Characteristics) == 0 {
		kind, _ = creatures.Shelf.Get(s.Homebrew, creatures.Human)
	}
	for _, key := range table.Characteristics {
		if notation, given := kind.Characteristics[key]; given && !s.Has(key) {
			s.Characteristics[key], err = table.Sum(notation, source)
			if err != nil {
				return fmt.Errorf("%s's %s: %w", kind.Name, key.Name(), err)
			}
		}
	}
	return nil
}

func (s *Sheet) Gaps() (gaps []string) {
	if s.standIns != nil && maps.Equal(s.standIns, s.Characteristics) {
		gaps = append(gaps, "For its characteristics, a human's stand in. Give its own with figures:STR 16, SIZ 18.")
	}
	weapons := slices.DeleteFunc(s.Arms(), func(weapon core.Weapon) bool { return weapon.Damage == "" })
	switch {
	case s.IsBodiless():
		return gaps
	case len(weapons) == 0:
		return append(gaps, "It has no weapon. Give one with weapon:Broadsword skill:50.")
	}
	if _, learned := s.SkillWith(weapons[0], core.Attacking); !learned {
		gaps = append(gaps, "It has no skill with its weapon. Give one with skill:50.")
	}
	return gaps
}
