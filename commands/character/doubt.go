package character

import (
	"fmt"
	"slices"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/sheetfile"
	"lawspeaker/storage"
)

// A Draft is an import that waits for its user to say what some lines mean. It is read afresh after each answer.
type Draft struct {
	// ID is new for each question, so that an old menu answers no other.
	ID      int64            `json:"id"`
	Source  sheetfile.Source `json:"source"`
	As      string           `json:"as,omitempty"`
	Replace bool             `json:"replace,omitempty"`
}

// Drafts are keyed by user.
var Drafts = storage.Kind[Draft]{Name: "import draft"}

// The answers, besides the number of a reading.
const (
	keepIt   = "keep"
	dropIt   = "drop"
	keepAll  = "all"
	dropAll  = "skip"
	retypeIt = "retype"
)

const maxRetyped = 500

var (
	answerOption  = &commands.Option{Name: "answer", Internal: true}
	insteadOption = &commands.Option{Name: "instead", Description: "Such as Hide 17", Max: maxRetyped, Internal: true}
)

func askAbout(c *commands.Context, draft Draft, read sheetfile.Imported) commands.Reply {
	draft.ID = c.Tx.NewID()
	Drafts.Save(c.Tx, string(c.User), &draft)
	route, first := commands.To(roster.ImportName, offerOption.IsNumber(draft.ID)), read.Doubts[0]
	menu := commands.Menu{Prompt: "What does line " + strconv.Itoa(first.Line) + " mean?", Route: route.Picking(answerOption.Name)}
	for at, reading := range first.Readings {
		menu.Choices = append(menu.Choices, commands.Choice{Label: reading, Value: strconv.Itoa(at)})
	}
	menu.Choices = append(menu.Choices,
		commands.Choice{Label: "Keep it in the notes", Value: keepIt}, commands.Choice{Label: "Leave it out", Value: dropIt})
	if len(read.Doubts) > 1 {
		menu.Choices = append(menu.Choices,
			commands.Choice{Label: "Keep them all in the notes", Value: keepAll},
			commands.Choice{Label: "Leave them all out", Value: dropAll})
	}
	doubts := prose.Strings(read.Doubts)
	reply := commands.Whisper(
		markup.Bold(read.Sheet.Core().Name)+" is not imported yet. This is what I understood:", describeRead(c, read.Sheet),
		markup.Bold("In doubt"), markup.CleanLines(sheetfile.FirstFew(doubts)),
		"Say what the first means, or import again with "+markup.Code("skip:true")+" to leave these out.")
	reply.Menus = []commands.Menu{menu}
	reply.Data = commands.DataOf(importData{Character: read.Sheet.Core().Name, Notes: read.Notes, Doubts: doubts})
	retype := commands.To(roster.ImportName, offerOption.IsNumber(draft.ID), answerOption.Is(retypeIt))
	return reply.With(commands.Button{Label: "Retype it", Route: retype})
}

func answerDoubt(c *commands.Context) (commands.Reply, error) {
	draft := *Drafts.Get(c.Tx, string(c.User))
	if draft.ID == 0 || draft.ID != int64(c.Number(offerOption, 0)) {
		return commands.Reply{}, errNotWaiting
	}
	read, err := sheetfile.Import(c.Game, draft.Source)
	if err != nil {
		return commands.Reply{}, err
	}
	// The GM may have added to the game since, so that nothing is in doubt.
	if len(read.Doubts) > 0 {
		if c.Text(answerOption) == retypeIt {
			return commands.Reply{Form: retypeForm(draft, read.Doubts[0]), Private: true}, nil
		}
		if err := settle(c, &draft.Source, read.Doubts[0]); err != nil {
			return commands.Reply{}, err
		}
	}
	Drafts.Delete(c.Tx, string(c.User))
	return bringIn(c, draft)
}

func settle(c *commands.Context, source *sheetfile.Source, doubt sheetfile.Doubt) error {
	answer, picked := sheetfile.Answer{Line: doubt.Line, Text: doubt.Text, Instead: c.Text(insteadOption)}, c.Text(answerOption)
	switch at, err := strconv.Atoi(picked); {
	case err == nil && at >= 0 && at < len(doubt.Readings):
		answer.Instead = doubt.Readings[at]
	case picked == keepIt || picked == keepAll:
		answer.Keep, source.KeepAll = true, picked == keepAll
	case picked == dropIt || picked == dropAll:
		source.Skip = picked == dropAll
	case answer.Instead == "":
		return refusal.Newf("Pick an answer from the menu, or retype the line.")
	}
	source.Answers = append(slices.Clip(source.Answers), answer)
	return nil
}

func retypeForm(draft Draft, doubt sheetfile.Doubt) *commands.Form {
	return &commands.Form{
		Title: "Retype line " + strconv.Itoa(doubt.Line), Route: commands.To(roster.ImportName, offerOption.IsNumber(draft.ID)),
		Fields: []commands.FormField{
			{Option: insteadOption, Label: "The line as it should be", Value: fmt.Sprintf("%.200s", doubt.Text), Required: true},
		},
	}
}
