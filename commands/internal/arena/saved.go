package arena

import (
	"encoding/json"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A SavedEncounter is creatures and NPCs kept ready for a later fight.
type SavedEncounter struct {
	Name string `json:"name"`
	// Members are combatants, which only a game can decode.
	Members []json.RawMessage `json:"members"`
	// Round is the one in which it was saved, from which its members' effects count. Without one, those effects are over.
	Round int `json:"round,omitempty"`
	// Surprised are the sides that were caught off guard in that round.
	Surprised map[table.Side]table.Surprise `json:"surprised,omitempty"`
	Legendary bool                          `json:"legendary,omitempty"`
}

// SavedEncounters are keyed by their folded names.
var SavedEncounters = storage.Kind[SavedEncounter]{Name: "encounter", Heading: func(s *SavedEncounter) (string, string) { return s.Name, "" }}

// SavedNames lists the campaign's saved encounters.
func SavedNames(c *commands.Context) []string {
	return prose.Each(SavedEncounters.Headings(c.Tx), func(heading storage.Heading) string { return heading.Name })
}
