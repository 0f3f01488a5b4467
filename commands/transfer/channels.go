package transfer

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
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

// resume brings the next waiting stage to this channel.
func resume(c *commands.Context) (commands.Reply, error) {
	var stages []stage
	if !c.IsGM() || !waiting.Load(c.Tx, records.Only, &stages) || len(stages) == 0 {
		return commands.Reply{}, refusal.Newf("/campaign import needs file: the one that /campaign export gave.")
	}
	if records.Fights.Peek(c.Tx, c.Channel, &table.Fight{}) {
		return commands.Reply{}, refusal.Newf("This channel has a fight going on. End it first, or use another of the campaign's channels.")
	}
	if err := setStage(c, stages); err != nil {
		return commands.Reply{}, err
	}
	headline := "Play from another of " + markup.Bold(c.Campaign.Name) + "'s old channels goes on here."
	return commands.Say(headline, describeWaiting(c)), nil
}

// setStage gives the first stage this channel, and leaves the others waiting.
func setStage(c *commands.Context, stages []stage) error {
	documents := slices.Clone(stages[0].Documents)
	for at, d := range documents {
		if d.Key != "" && d.Key[0] != '/' {
			return faulty(d, errNoChannel)
		}
		documents[at].Key = c.Channel + d.Key
	}
	if err := place(c, documents); err != nil {
		return err
	}
	c.Campaign.SetLegendary(c.Channel, stages[0].Legendary)
	c.SaveCampaign()
	if rest := stages[1:]; len(rest) > 0 {
		waiting.Save(c.Tx, records.Only, &rest)
	} else {
		waiting.Delete(c.Tx, records.Only)
	}
	return checkFight(c)
}

func describeWaiting(c *commands.Context) string {
	stages := *waiting.Get(c.Tx, records.Only)
	if len(stages) == 0 {
		return ""
	}
	fights := len(table.Filter(stages, stage.hasFight))
	return "Play from " + prose.Count(len(stages), "other channel") + " is waiting, with " + prose.Count(fights, "fight") +
		". To go on with the next, give a channel " + markup.Code("/campaign use") +
		" and then " + markup.Code("/campaign import") + " without a file."
}
