package transfer

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/storage"
)

// A stage is the play of one channel: the documents whose keys start with it, here without that start.
type stage struct {
	Documents []storage.Document `json:"documents"`
	Legendary bool               `json:"legendary,omitempty"`
}

// waiting holds the stages of an imported campaign that have no channel yet. A campaign has one list.
var waiting = storage.Kind[[]stage]{Name: "waiting channels"}

// isByChannel reports whether a document's key gives away a channel, which may not be bound itself, as a thread is not.
func isByChannel(catalog *commands.Catalog, d storage.Document) bool {
	kind := catalog.Kind(d)
	return records.Combatants.Holds(d) || (kind != nil && kind.IsByChannel())
}

// byOthers are kinds whose keys are never channels. In the terminal, a channel can have a user's name or a number.
var byOthers = []string{records.Characters.Name, records.Seats.Name, records.Banks.Name, records.Attendance.Name}

func (s stage) hasFight() bool {
	return slices.ContainsFunc(s.Documents, func(d storage.Document) bool { return d.Kind == records.Fights.Name })
}

// split parts the campaign's own documents from those of its channels. The stages with a fight come first.
func (a archive) split(catalog *commands.Catalog) (own []storage.Document, stages []stage) {
	places := map[string]int{}
	meet := func(channel string) {
		if _, met := places[channel]; !met {
			places[channel] = len(stages)
			stages = append(stages, stage{Legendary: slices.Contains(a.Campaign.Legendary, channel)})
		}
	}
	for _, channel := range a.Channels {
		meet(channel)
	}
	for _, d := range a.documents {
		if channel, _, _ := strings.Cut(d.Key, "/"); isByChannel(catalog, d) {
			meet(channel)
		}
	}
	for _, d := range a.documents {
		channel, _, _ := strings.Cut(d.Key, "/")
		if at, staged := places[channel]; staged && !slices.Contains(byOthers, d.Kind) {
			d.Key = d.Key[len(channel):]
			stages[at].Documents = append(stages[at].Documents, d)
		} else {
			own = append(own, d)
		}
	}
	var fighting, quiet []stage
	for _, each := range stages {
		if each.hasFight() {
			fighting = append(fighting, each)
		} else if len(each.Documents) > 0 || each.Legendary {
			quiet = append(quiet, each)
		}
	}
	return own, append(fighting, quiet...)
}

// redirect points each field called channel at this one, so that no file can have the bot post elsewhere.
func redirect(body json.RawMessage, channel string) (json.RawMessage, error) {
	tokens := json.NewDecoder(bytes.NewReader(body))
	tokens.UseNumber()
	here, err := json.Marshal(channel)
	if err != nil {
		return nil, err
	}
	var moved []byte
	copied := int64(0)
	for key := ""; tokens.InputOffset() < int64(len(body)); {
		start := tokens.InputOffset()
		token, err := tokens.Token()
		if err != nil {
			return nil, err
		}
		text, isText := token.(string)
		if isText && text != "" && strings.EqualFold(key, "channel") && isFieldValue(body[start:]) {
			moved = append(moved, body[copied:start]...)
			moved = append(append(moved, ':'), here...)
			copied = tokens.InputOffset()
		}
		key = text
	}
	return append(moved, body[copied:]...), nil
}
