package sheet

import (
	"cmp"
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

func (s *Sheet) isInTheSun() bool {
	return slices.ContainsFunc(s.Effects, func(effect table.Effect) bool { return names.Same(effect.Name, core.Sunlight) })
}

// sunlight is the spell that the sun puts a species under. While an opposite spell lasts, neither does anything.
func (s *Sheet) sunlight() table.Effect {
	spell, _ := spells.Battle.Get(s.Homebrew, s.Kind().Sunlight)
	opposite := table.First(s.Effects, func(effect table.Effect) bool { return slices.Contains(spell.Cancels, effect.Magic.Spell) })
	if opposite != nil {
		return table.Effect{Name: core.Sunlight, Magic: table.Magic{Suppresses: opposite.Name}}
	}
	// It shares the spell's group, so that the two do not add up.
	return table.Effect{Name: core.Sunlight, Modifiers: spell.Modifiers, Group: cmp.Or(spell.Group, spell.Name)}
}

// SunCancels reports whether the sun undoes the character's effect of this name.
func (s *Sheet) SunCancels(effect string) bool {
	return s.Kind().Sunlight != "" && s.isInTheSun() && s.sunlight().Magic.Suppresses == effect
}
