package combat

import (
	"slices"
	"strconv"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const maxFeatures = 10

// Creatures are the bestiary, then the archetypes of people.
func (r Rules) Creatures() []string {
	return slices.Concat(creatures.Shelf.Names(r.Homebrew), creation.Archetypes.Names(r.Homebrew))
}

func (r Rules) Recruit(wanted table.Recruit, source dice.Source) (table.Sheet, error) {
	s, err := r.spawn(wanted, source)
	if err != nil {
		return nil, err
	}
	if wanted.Weapon != "" {
		if err := arm(s, wanted.Weapon); err != nil {
			return nil, err
		}
	}
	for field, value := range map[string]string{"Armor": wanted.Armor, "Shield": wanted.Shield, "Size Class": wanted.Size} {
		if value == "" {
			continue
		}
		if err := table.Set(s, field, value); err != nil {
			return nil, err
		}
	}
	if _, trained := s.Skills[sheet.ShieldParry]; !trained && s.Shield != gear.NoShield {
		s.Skills[sheet.ShieldParry] = usualSkill(s)
	}
	if wanted.HitPoints > 0 {
		s.HitPoints = wanted.HitPoints
	}
	if wanted.Features == "" && s.Kind().Has(creatures.Demon) {
		wanted.Features = "1"
	}
	return s, r.addFeatures(s, wanted.Features, source)
}

func (r Rules) spawn(wanted table.Recruit, source dice.Source) (*sheet.Sheet, error) {
	kind, listed := creatures.Shelf.Named(r.Homebrew, wanted.Kind)
	if !listed {
		name, err := names.Match("creature", wanted.Kind, r.Creatures())
		if err != nil {
			return nil, err
		}
		kind, listed = creatures.Shelf.Get(r.Homebrew, name)
		if !listed {
			return creation.Quick(r.Homebrew, name, wanted.Skill)
		}
	}
	if wanted.Skill > 0 {
		kind.Skill, kind.Attacks = creatures.Range{wanted.Skill}, slices.Clone(kind.Attacks)
		for at := range kind.Attacks {
			kind.Attacks[at].Level = nil
		}
		if len(kind.Parry) > 0 {
			kind.Parry = kind.Skill
		}
	}
	if !wanted.Rolled {
		source = nil
	}
	return sheet.Spawn(r.Homebrew, kind, source)
}

func usualSkill(s *sheet.Sheet) int {
	if len(s.Weapons) == 0 {
		return 0
	}
	weapon, _ := s.Weapon(s.Weapons[0])
	return s.Ability(weapon.Skill).Level
}

// arm puts a weapon in the hand, and makes the creature as good with it as with its usual one.
// One that shoots keeps nothing else but what it was born with, so that it does shoot.
func arm(s *sheet.Sheet, query string) error {
	name, known := names.Exact(query, s.Weapons)
	if _, listed := s.Weapon(query); !known && listed {
		name = query
	} else if !known {
		var err error
		name, err = names.Match("weapon", query, s.Weapons, gear.Weapons.Names(s.Homebrew))
		if err != nil {
			return err
		}
	}
	weapon, _ := s.Weapon(name)
	level := usualSkill(s)
	for _, skill := range []string{weapon.Skill, weapon.Parry} {
		if _, has := s.Skills[skill]; !has && skill != "" && (skill == weapon.Skill || !weapon.Taught) {
			s.Skills[skill] = level
		}
	}
	others := slices.DeleteFunc(s.Weapons, func(other string) bool { return other == weapon.Name || weapon.IsMissile() })
	s.Weapons = slices.Insert(others, 0, weapon.Name)
	return nil
}

// addFeatures reads a number of demonic features to roll, or their names.
func (r Rules) addFeatures(s *sheet.Sheet, text string, source dice.Source) error {
	wanted := names.Split(text)
	count, err := strconv.Atoi(text)
	if err == nil {
		wanted = nil
	}
	if count < 0 || count+len(wanted) > maxFeatures {
		return refusal.Newf("A creature has from 0 to %d demonic features.", maxFeatures)
	}
	for range count {
		wanted = append(wanted, creatures.RollFeature(source).Name)
	}
	for _, name := range wanted {
		feature, err := creatures.Features.Match(r.Homebrew, "demonic feature", name)
		if err != nil {
			return err
		}
		if !slices.Contains(s.Features, feature.Name) {
			if err := s.AddFeature(feature); err != nil {
				return err
			}
		}
	}
	return nil
}
