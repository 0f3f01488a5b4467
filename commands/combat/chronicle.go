package combat

import (
	"fmt"
	"slices"

	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/table"
)

// chronicle notes the fight and the foes now in sight, for the recap of the open session.
func (e *encounter) chronicle(endedIn int) {
	session := records.Sessions.Get(e.c.Tx, records.Only).Current
	if session == nil {
		return
	}
	key := fmt.Sprintf("%d:%012d", session.Number, e.ID)
	told := arena.ChronicleKind.Get(e.c.Tx, key)
	for _, who := range table.InSight(e.Combatants) {
		if who.Side == table.Foes && !slices.ContainsFunc(told.Foes, func(foe arena.Foe) bool { return foe.ID == who.ID }) {
			told.Foes = append(told.Foes, arena.Foe{ID: who.ID, Name: who.Name})
		}
	}
	told.EndedIn = endedIn
	arena.ChronicleKind.Save(e.c.Tx, key, told)
}
