package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/table"
)

// Skills of defence. Dodge is that of a creature that has nothing to parry with.
const (
	Dodge       = "Dodge"
	ShieldParry = "Shield Parry"
)

// Unstated stands in for a characteristic that an entry leaves out: the average of the usual 2d6 + 6.
const Unstated = "13"

// Spawn returns a typical creature of a kind. Its ranges and dice are drawn from source or, if that is nil, averaged.
func Spawn(own *table.Homebrew, kind creatures.Creature, source dice.Source) (*Sheet, error) {
	s := New(own)
	s.Name, s.Species, s.Condition = kind.Name, kind.Name, Healthy
	s.Shield, s.Armor = cmp.Or(kind.Shield, gear.NoShield), kind.Armor
	s.Characteristics, s.Skills = map[table.Characteristic]int{}, map[string]int{}
	if kind.Has(creatures.Elemental) || kind.Has(creatures.Animated) {
		s.HitPoints = kind.HitPoints
	}
	usual := kind.Skill.Pick(source)
	for _, attack := range kind.Attacks {
		s.learn(attack, usual, source)
		s.Weapons = append(s.Weapons, attack.Name)
	}
	if len(kind.Parry) > 0 {
		parry := cmp.Or(kind.ParrySkill, Dodge)
		if s.Shield != gear.NoShield {
			parry = ShieldParry
		}
		s.Skills[parry] = kind.Parry.Pick(source)
	}
	for _, name := range slices.Sorted(maps.Keys(kind.Abilities)) {
		s.Skills[name] = kind.Abilities[name].Pick(source)
	}
	typical := map[table.Characteristic]string{table.Power: kind.Power, table.Charm: kind.Charm}
	for _, key := range table.Characteristics {
		var err error
		s.Characteristics[key], err = table.Sum(cmp.Or(typical[key], kind.Characteristics[key], Unstated), source)
		if err != nil {
			return nil, fmt.Errorf("%s's %s: %w", kind.Name, key.Name(), err)
		}
	}
	return s, nil
}

// AddFeature makes a demon of the character.
func (s *Sheet) AddFeature(feature creatures.Feature) error {
	s.Features = append(s.Features, feature.Name)
	return s.endow(feature)
}

// endow gives the skill and the gift that come with a feature.
func (s *Sheet) endow(feature creatures.Feature) error {
	if feature.Attack != nil {
		usual := 0
		if len(s.Weapons) > 0 {
			weapon, _ := s.Weapon(s.Weapons[0])
			usual = s.Skills[weapon.Skill]
		}
		s.learn(*feature.Attack, usual, nil)
	}
	return s.bestow(feature)
}

func (s *Sheet) learn(attack creatures.Attack, usual int, source dice.Source) {
	if skill := attack.Complete(s.Homebrew).Skill; !table.Rating(s, skill).Characteristic {
		s.Skills[skill] = cmp.Or(attack.Level.Pick(source), usual)
	}
}
