package sheet

import (
	"maps"

	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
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

// withCharmSteps adds what a spell gives for the Charm of the moment (p. 66).
func (s *Sheet) withCharmSteps(modifiers table.Modifiers) table.Modifiers {
	steps := modifiers.Of(spells.CharmStep)
	if len(steps) == 0 {
		return modifiers
	}
	charm := s.Charm()
	reached := table.Filter(steps, func(step table.Modifier) bool { return charm >= step.Amount })
	return modifiers.With(table.OnSkill, steps[0].Name, len(reached))
}

// charmBonus is what a changed Charm adds to an unlearned skill (p. 6). It stays out of the level, from which the skill is learned.
func (s *Sheet) charmBonus(unlearned table.Ability) int {
	skill, _ := skills.Lookup(s.Homebrew, unlearned.Name)
	changed := s.Basics
	changed.Characteristics = maps.Clone(s.Characteristics)
	changed.Characteristics[table.Charm] = s.Charm()
	return skill.Start(&changed) - unlearned.Level
}
