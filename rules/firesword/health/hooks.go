// Package health is wounds, poisons and diseases in Fire and Sword (pp. 31-32, 147).
package health

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// Hooks are what the chapter does by itself.
var Hooks = table.Hooks{EpisodeEnds: func(fight *table.Fight, who *table.Combatant, _ dice.Source) table.Account {
	if p := admit(fight, who, nil); p.Condition == sheet.Healthy {
		p.heal()
	}
	return nil
}}
