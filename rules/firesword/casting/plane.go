package casting

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// difficulty is the plane's, unless the caster or every target has no part in the legendary scene (p. 128).
func (w *work) difficulty() table.Difficulty {
	if w.fight.Difficulty != table.Heroic || w.Caster == nil {
		return w.fight.Difficulty
	}
	isOnPlane := func(who *table.Combatant) bool { return !sheet.Of(who).Modifiers().Has(skills.OffPlane) }
	if isOnPlane(w.Caster) && (len(w.Targets) == 0 || slices.ContainsFunc(w.Targets, isOnPlane)) {
		return table.Heroic
	}
	return ""
}
