package casting

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// Aftermath is what follows by itself when a spell and the thing that it was cast on part.
func Aftermath(fight *table.Fight, who *table.Combatant, _ dice.Source) table.Account {
	changeSteeds(who)
	return stopAnimation(fight, who)
}
