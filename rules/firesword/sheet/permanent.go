package sheet

import (
	"slices"

	"lawspeaker/rules/table"
)

// Permanent lists the magic that is up without anyone casting it: a devotee's or a champion's spells, and enchantments.
func (s *Sheet) Permanent() table.Effects {
	return slices.DeleteFunc(s.enchantments(), func(effect table.Effect) bool {
		return slices.ContainsFunc(s.Effects, func(borne table.Effect) bool { return borne.Name == suppressed(effect) })
	})
}

// Suppress takes down one of Permanent, which comes back by itself (pp. 62, 96, 116).
func (s *Sheet) Suppress(effect table.Effect, until table.Expiry) error {
	return s.Effects.Add(table.Effect{Name: suppressed(effect), Until: until})
}

func suppressed(effect table.Effect) string { return effect.Name + " suppressed" }
