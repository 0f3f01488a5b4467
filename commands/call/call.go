// Package call is the GM's call for a roll from the whole party.
package call

import (
	"errors"
	"slices"
	"time"

	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var Families = []*commands.Family{{
	Name: "call", Description: "A roll from the whole party",
	Kinds:    []storage.Stored{Calls},
	Commands: []*commands.Command{forCommand, answerCommand, finishCommand},
	Jobs:     []*commands.Job{deadlineJob},
	Parts:    []commands.Part{calledPart},
}}

// maxOpen is how many of one GM's calls can wait in a channel.
const maxOpen = 25

// A Call is a roll that the GM has asked of several characters.
type Call struct {
	ID    int64  `json:"id"`
	Title string `json:"title"`
	// By is the GM who called.
	By table.UserID `json:"by,omitempty"`
	// Args are what to roll and on what terms, as the GM gave them.
	Args    []commands.Arg `json:"args"`
	Rival   *Rival         `json:"rival,omitempty"`
	Waiting []int64        `json:"waiting"`
	Results []Result       `json:"results,omitempty"`
	// Since is when its wait began. A call without one has no deadline.
	Since    time.Time `json:"since,omitzero"`
	Reminded bool      `json:"reminded,omitempty"`
}

// A Rival opposes the whole party with one roll (p. 4). It is kept whole, since it may be hidden from those who answer.
type Rival struct {
	// Name is empty for a bare level.
	Name        string        `json:"name,omitempty"`
	Side        table.Side    `json:"side,omitempty"`
	Hidden      bool          `json:"hidden,omitempty"`
	CharacterID int64         `json:"character,omitempty"`
	Attempt     table.Attempt `json:"attempt"`
}

// A Result is the roll that counts for one character.
type Result struct {
	Name  string      `json:"name"`
	Level table.Level `json:"level"`
	Value int         `json:"value"`
	// Winner is empty until a rival has rolled.
	Winner string `json:"winner,omitempty"`
}

// Calls are those still open, oldest first, keyed by channel.
var Calls = storage.Kind[[]*Call]{Name: "calls", ByChannel: true, Check: checkLevels}

func checkLevels(calls *[]*Call) error {
	for _, call := range *calls {
		if slices.ContainsFunc(call.Results, func(r Result) bool { return r.Level < table.Fumble || r.Level > table.Cinematic }) {
			return errors.New("a result has no such level of success")
		}
	}
	return nil
}

// idOption ties a button to its call.
var idOption = commands.Carried("call")

// find returns the call that a button names, or else the newest that is wanted, or else the newest.
func find(c *commands.Context, wanted func(*Call) bool) (*Call, error) {
	open := *Calls.Get(c.Tx, c.Channel)
	if c.Has(idOption) {
		if at := slices.IndexFunc(open, func(call *Call) bool { return call.ID == int64(c.Number(idOption, 0)) }); at >= 0 {
			return open[at], nil
		}
		return nil, refusal.Newf("That call is over.")
	}
	if len(open) == 0 {
		return nil, refusal.Newf("No roll has been called for here. The GM does that with /call for what:spot.")
	}
	slices.Reverse(open)
	return open[max(0, slices.IndexFunc(open, wanted))], nil
}

// checkRoom refuses a GM who has too many calls open. Nobody else's count against them.
func checkRoom(c *commands.Context) error {
	own := slices.DeleteFunc(*Calls.Get(c.Tx, c.Channel), func(call *Call) bool { return call.By != c.User })
	if len(own) >= maxOpen {
		return refusal.Newf("You have %d calls open here, which is the most. To end your newest: /call finish skip:true", maxOpen)
	}
	return nil
}

// save keeps a call for as long as it waits for anyone.
func (call *Call) save(c *commands.Context) {
	open := *Calls.Get(c.Tx, c.Channel)
	if at := slices.IndexFunc(open, func(other *Call) bool { return other.ID == call.ID }); at >= 0 {
		open[at] = call
	} else {
		open = append(open, call)
	}
	open = slices.DeleteFunc(open, func(other *Call) bool { return len(other.Waiting) == 0 })
	if len(open) == 0 {
		Calls.Delete(c.Tx, c.Channel)
	} else {
		Calls.Save(c.Tx, c.Channel, &open)
	}
}

func (call *Call) waitsFor(who *table.Combatant) bool {
	return slices.Contains(call.Waiting, who.CharacterID)
}

func (call *Call) buttons() []commands.Button {
	return []commands.Button{
		{Label: "Roll", Route: commands.To(answerName, idOption.IsNumber(call.ID)), Main: true},
		{Label: "Roll the rest", Route: commands.To(finishName, idOption.IsNumber(call.ID))},
	}
}
