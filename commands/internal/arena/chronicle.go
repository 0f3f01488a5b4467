package arena

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/storage"
)

// A Chronicle is what the table saw of one fight in one session.
type Chronicle struct {
	Foes []Foe `json:"foes,omitempty"`
	// EndedIn is its last round, or 0 if it did not end in that session.
	EndedIn int `json:"ended_in,omitempty"`
}

// A Foe is a combatant whom the party has seen.
type Foe struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
}

// Chronicles are keyed by the session's number, a colon and the fight's id.
var ChronicleKind = storage.Kind[Chronicle]{Name: "chronicle"}

// Chronicles lists a session's fights, in the order that they began.
func Chronicles(c *commands.Context, session int) []*Chronicle {
	return ChronicleKind.PeekAll(c.Tx, fmt.Sprintf("%d:", session), func() *Chronicle { return &Chronicle{} })
}
