package history

import (
	"errors"
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/storage"
)

// Undo is /undo.
var Undo = commands.Single(&commands.Command{
	Name: "undo", Description: "Take back your last change or, as the GM, any entry of the log", Example: "/undo",
	Options: []*commands.Option{entryOption}, Access: commands.Players, Mode: commands.Plays, Run: runUndo,
})

type undoData struct {
	Entry   int64  `json:"entry"`
	Command string `json:"command"`
}

func runUndo(c *commands.Context) (commands.Reply, error) {
	v, err := entryToUndo(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if err := allowUndo(c, v); err != nil {
		return commands.Reply{}, err
	}
	if err := c.Tx.Undo(v.Entry); err != nil {
		return commands.Reply{}, explainFailure(c, v, err)
	}
	c.Marks |= storage.Reversal

	// The undo is as public as what it takes back.
	reply := commands.Say(describeUndo(v, v.Public))
	if v.Public == "" {
		reply = commands.Whisper(describeUndo(v, v.text))
	}
	reply.Data = commands.DataOf(undoData{v.Number, v.Command})
	return reply, nil
}

func describeUndo(v view, text string) string {
	return fmt.Sprintf("%s (%s): %s", markup.Boldf("Took back #%d", v.Number), v.Command, markup.Headline(text, 200))
}

func entryToUndo(c *commands.Context) (view, error) {
	if c.Has(entryOption) {
		return chosenEntry(c)
	}
	search := storage.Search{Author: c.User, AnyOf: storage.Changed, Standing: true}
	if !c.IsGM() {
		// A player who has just rolled means that roll, and must not lose an older edit instead.
		search.AnyOf |= storage.InCharacter
	}
	last := c.Tx.Entries(search, 1)
	if len(last) == 0 {
		return view{}, refusal.Newf("You have changed nothing in %s that could be undone.", c.Campaign.Name)
	}
	return viewOf(c, last[0]), nil
}

func allowUndo(c *commands.Context, v view) error {
	switch {
	case !c.Controls(v.Author):
		return refusal.Newf("Entry %d is not yours, so only the GM can undo it.", v.Number)
	case v.UndoneBy != 0:
		return refusal.Newf("Entry %d has already been undone, by entry %d.", v.Number, v.UndoneBy)
	case v.Flags&storage.Reversal != 0:
		return refusal.Newf("Entry %d is itself an undo. Give the first command again instead.", v.Number)
	case v.Flags&storage.Final != 0 && !c.IsGM():
		return refusal.Newf("Entry %d (%s) stands: only the GM can undo a roll or a cost. For an edit of yours, see /log and use /undo entry:N.",
			v.Number, v.Command)
	}
	return nil
}

func explainFailure(c *commands.Context, v view, err error) error {
	dependent, depends := errors.AsType[*storage.DependentError](err)
	switch {
	case depends && dependent.Number == 0:
		return refusal.Newf("Entry %d cannot be undone: another campaign has since changed the same channel.", v.Number)
	case depends:
		later, _ := c.Tx.Entry(dependent.Number)
		if !c.IsGM() && !viewOf(c, later).whole {
			// Which entry it is could tell how a secret roll went.
			return refusal.Newf("Entry %d (%s) cannot be undone, because later play depends on it. Ask the GM.", v.Number, v.Command)
		}
		advice := fmt.Sprintf("Undo that first, with /undo entry:%d.", later.Number)
		if !c.IsGM() && (later.Author != c.User || later.Flags&storage.Final != 0) {
			advice = "Ask the GM."
		}
		return refusal.Newf("Entry %d (%s) cannot be undone, because entry %d (%s) depends on it. %s",
			v.Number, v.Command, later.Number, later.Command, advice)
	default:
		return refusal.Newf("Entry %d cannot be undone: %v.", v.Number, err)
	}
}
