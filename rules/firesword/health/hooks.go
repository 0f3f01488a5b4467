// Package health is wounds, poisons and diseases in Fire and Sword (pp. 31-32, 147).
package health

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// Hooks are what the chapter does by itself.
var Hooks = table.Hooks{EpisodeEnds: func(_ *table.Fight, who *table.Combatant, _ dice.Source) table.Account {
	if s := sheet.Of(who); s.Condition == sheet.Healthy {
		s.Effects.Notice(Healed)
	}
	return nil
}}
