package sheet

import (
	"maps"

	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// Charm is the characteristic as spells, items and features have changed it (p. 58).
func (s *Sheet) Charm() int {
	charm := s.Characteristics[table.Charm]
	for _, modifier := range s.Modifiers(table.Charm.Name()).Of(table.OnSkill) {
		if len(modifier.On) > 0 {
			charm += modifier.Amount
		}
	}
	return charm
}

// charmBonus is what a changed Charm adds to an unlearned skill (p. 6). It stays out of the level, from which the skill is learned.
func (s *Sheet) charmBonus(unlearned table.Ability) int {
	skill, _ := skills.Lookup(s.Homebrew, unlearned.Name)
	changed := s.Basics
	changed.Characteristics = maps.Clone(s.Characteristics)
	changed.Characteristics[table.Charm] = s.Charm()
	return skill.Start(&changed) - unlearned.Level
}
