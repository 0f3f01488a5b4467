package arena

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A Chronicle is what the table saw of one fight in one session.
type Chronicle struct {
	Foes []Foe `json:"foes,omitempty"`
	// EndedIn is its last round, or 0 if it did not end in that session.
	EndedIn int `json:"ended_in,omitempty"`
	// Winner is empty unless the fight ended with one side alone still in it.
	Winner table.Side `json:"winner,omitempty"`
}

// A Foe is a combatant whom the party has seen.
type Foe struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
}

// ChronicleKind is keyed by the session's number, a colon and the fight's id.
var ChronicleKind = storage.Kind[Chronicle]{Name: "chronicle"}

// Chronicles lists a session's fights, in the order that they began.
func Chronicles(c *commands.Context, session int) []*Chronicle {
	return ChronicleKind.PeekAll(c.Tx, fmt.Sprintf("%d:", session), func() *Chronicle { return &Chronicle{} })
}

// UpdateChronicle notes the fight and the foes now in sight, for the recap of the open session.
func (a *Arena) UpdateChronicle(endedIn int) {
	session := records.Sessions.Get(a.c.Tx, records.Only).Current
	if session == nil {
		return
	}
	key := fmt.Sprintf("%d:%012d", session.Number, a.ID)
	told := ChronicleKind.Get(a.c.Tx, key)
	for _, who := range table.InSight(a.Combatants) {
		if who.Side == table.Foes && !slices.ContainsFunc(told.Foes, func(foe Foe) bool { return foe.ID == who.ID }) {
			told.Foes = append(told.Foes, Foe{ID: who.ID, Name: who.Name})
		}
	}
	told.EndedIn, told.Winner = endedIn, ""
	if endedIn > 0 {
		told.Winner = a.winner()
	}
	ChronicleKind.Save(a.c.Tx, key, told)
}

// winner is the only side that the table can see is still in the fight, if another has been in it.
func (a *Arena) winner() table.Side {
	seen := table.InSight(a.Combatants)
	standing := table.Filter(seen, (*table.Combatant).InPlay)
	if len(standing) == 0 {
		return ""
	}
	isOpposed := func(who *table.Combatant) bool { return who.Side != standing[0].Side }
	if slices.ContainsFunc(standing, isOpposed) || !slices.ContainsFunc(seen, isOpposed) {
		return ""
	}
	return standing[0].Side
}
