package history

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/logbook"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const (
	undoName = "undo"
	// quotedLength is how much of an entry's first line a reply repeats.
	quotedLength = 200
)

var askOption = &commands.Option{Name: "ask", Description: "Ask the GM to undo it, if you may not", Type: commands.Flag}

var Undo = commands.Single(&commands.Command{
	Name: undoName, Description: "Take back your last change or, as the GM, any entry of the log", Example: "/undo",
	Options: []*commands.Option{logbook.EntryOption, askOption, logbook.CampaignOption},
	Access:  commands.Players, Mode: commands.Plays, Run: runUndo,
})

type undoData struct {
	Entry   int64  `json:"entry"`
	Command string `json:"command"`
	// Undone is how the entry now stands. It is false after a question, and after a redo.
	Undone bool `json:"undone"`
}

func runUndo(c *commands.Context) (commands.Reply, error) {
	if !c.Has(logbook.EntryOption) {
		return undoLast(c)
	}
	v, err := chosenEntry(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if reply, stopped := stopUndo(c, v); stopped {
		return reply, nil
	}
	return takeBack(c, v)
}

// undoLast is a bare /undo, which asks wherever the caller may not mean what it would take back.
func undoLast(c *commands.Context) (commands.Reply, error) {
	search := storage.Search{Author: c.User, AnyOf: storage.Changed, Standing: true}
	if !c.IsGM() {
		// A player who has just rolled means that roll, and must not lose an older edit instead.
		search.AnyOf |= storage.InCharacter
	}
	own, found := c.Tx.Newest(search)
	if since := playSince(c, own); len(since) > 0 {
		return askWhich(c, since, own), nil
	}
	if !found {
		return commands.Reply{}, refusal.Newf("You have changed nothing in %s that could be undone.", c.Campaign.Name)
	}
	v := viewOf(c, own)
	if reply, stopped := stopUndo(c, v); stopped {
		return reply, nil
	}
	if doubts := doubtsAbout(c, v); doubts != "" {
		lines := []string{markup.Bold("Take this back?"), v.line(), doubts}
		return question(v.Entry, lines, []commands.Button{agreeButton(c, v)}), nil
	}
	return takeBack(c, v)
}

func takeBack(c *commands.Context, v view) (commands.Reply, error) {
	if err := c.Tx.Undo(v.Entry); err != nil {
		return commands.Reply{}, refusal.Newf("Entry %d cannot be undone: %v.", v.Number, err)
	}
	reply := tellReversal(v, "Took back", c.Reverse(v.Campaign))
	reply.Data = commands.DataOf(undoData{Entry: v.Number, Command: v.Command, Undone: true})
	reply.Spent = true
	return reply, nil
}

// tellReversal is as public as the entry. The log does not repeat the entry's words, so that erasing those leaves no copy.
func tellReversal(v view, deed, news string) commands.Reply {
	heading := fmt.Sprintf("%s (%s)", markup.Boldf("%s #%d", deed, v.Number), v.Command)
	if v.Public == "" {
		reply := commands.Whisper(heading+": "+markup.Headline(v.text, quotedLength), news)
		reply.Record = &commands.Record{Secret: heading, Audience: table.OwnerAndGM}
		return reply
	}
	reply := commands.Say(heading+": "+markup.Headline(v.Public, quotedLength), news)
	reply.Record = &commands.Record{Public: commands.Lines(heading, news)}
	return reply
}

func undoButton(c *commands.Context, number int64) commands.Button {
	return logbook.EntryButton(c, fmt.Sprintf("Undo #%d", number), undoName, number)
}
