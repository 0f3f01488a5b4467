// Package history is /log, /undo and /redo, which read the journal.
package history

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/storage"
)

const (
	logName        = "log"
	pageLength     = 12
	headlineLength = 90
	mostEntries    = 1<<31 - 1
)

var (
	entryOption = &commands.Option{
		Name: "entry", Description: "An entry's number, as /log shows it", Type: commands.Number, Min: 1, Max: mostEntries,
	}
	beforeOption = &commands.Option{
		Name: "before", Description: "List the entries before this number", Type: commands.Number, Min: 1, Max: mostEntries,
	}
	// secretOption comes from a button that promises more than the public result.
	secretOption = &commands.Option{Name: "secret", Type: commands.Flag, Internal: true}
	// campaignOption keeps an old button from opening another campaign's entry of the same number.
	campaignOption = commands.Carried("campaign")
)

// Log is /log.
var Log = commands.Single(&commands.Command{
	Name: logName, Description: "See what has happened in this campaign", Example: "/log",
	Options: []*commands.Option{entryOption, beforeOption, diceOption, playerOption, secretOption, campaignOption},
	Access:  commands.Players, Run: runLog,
})

// Button opens the secret part of the entry that the present command is about to make.
func Button(c *commands.Context, label string) commands.Button {
	return entryButton(c, label, logName, c.Tx.NextNumber(), secretOption.IsSet())
}

// OpenButton opens as much of that entry as whoever presses it may see.
func OpenButton(c *commands.Context, label string) commands.Button {
	return entryButton(c, label, logName, c.Tx.NextNumber())
}

func entryButton(c *commands.Context, label, command string, number int64, more ...commands.Arg) commands.Button {
	args := slices.Concat(more, []commands.Arg{campaignOption.IsNumber(c.Campaign.ID), entryOption.IsNumber(number)})
	return commands.Button{Label: label, Route: commands.To(command, args...)}
}

// A view is an entry as the caller may see it.
type view struct {
	storage.Entry
	// text is empty if the entry is none of the caller's business.
	text string
	// privileged means that text is more than is public, and whole that nothing is held back.
	privileged, whole bool
}

func viewOf(c *commands.Context, entry storage.Entry) view {
	v := view{Entry: entry, text: entry.Public, whole: entry.Secret == "" && entry.ForGM == ""}
	if entry.Secret != "" && entry.Audience.Includes(entry.Author == c.User, c.IsGM()) {
		v.text, v.privileged, v.whole = entry.Secret, true, entry.ForGM == ""
	}
	if entry.ForGM != "" && c.IsGM() {
		v.text, v.privileged, v.whole = entry.ForGM, true, true
	}
	if v.text == "" && c.IsGM() && entry.Flags&storage.Changed != 0 {
		// It could stand in the way of an undo, so the GM must be able to take it back.
		v.text = "Nothing to tell."
	}
	return v
}

func chosenEntry(c *commands.Context) (view, error) {
	if c.Has(campaignOption) && int64(c.Number(campaignOption, 0)) != c.Campaign.ID {
		return view{}, refusal.Newf("That button is out of date: this channel now plays %s.", c.Campaign.Name)
	}
	entry, _ := c.Tx.Entry(int64(c.Number(entryOption, 0)))
	v := viewOf(c, entry)
	if v.text == "" {
		return v, refusal.Newf("There is no entry %s for you to see. /log lists them.", c.Text(entryOption))
	}
	return v, nil
}

type logData struct {
	Entries []entryData `json:"entries"`
}

type entryData struct {
	Number  int64  `json:"number"`
	Command string `json:"command"`
	Undone  bool   `json:"undone"`
}

func runLog(c *commands.Context) (commands.Reply, error) {
	if c.Has(entryOption) {
		return showEntry(c)
	}
	if c.Flag(diceOption, c.Has(playerOption)) {
		return showFairness(c)
	}
	entries := c.Tx.Entries(storage.Search{Before: int64(c.Number(beforeOption, 0))}, pageLength)
	lines, data := []string{markup.Bold(c.Campaign.Name) + ", newest first"}, logData{Entries: []entryData{}}
	for _, entry := range entries {
		if v := viewOf(c, entry); v.text != "" {
			lines = append(lines, v.line())
			data.Entries = append(data.Entries, entryData{v.Number, v.Command, v.UndoneBy != 0})
		}
	}
	reply := commands.Whisper(lines...)
	reply.Data = commands.DataOf(data)
	if len(entries) == pageLength && entries[pageLength-1].Number > 1 {
		reply = reply.With(commands.Button{Label: "Older", Route: commands.To(logName, beforeOption.IsNumber(entries[pageLength-1].Number))})
	}
	return reply.With(commands.Button{Label: "Are the dice fair?", Route: commands.To(logName, diceOption.IsSet())}), nil
}

func showEntry(c *commands.Context) (commands.Reply, error) {
	v, err := chosenEntry(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if c.Has(secretOption) && !v.privileged {
		return commands.Reply{}, refusal.Newf("That is not for you to see.")
	}
	dice := ""
	if v.whole && v.Dice != "" {
		dice = "dice: " + markup.Headline(v.Dice, 300)
	}
	reply := commands.Whisper(v.text, prose.Dotted(fmt.Sprintf("Entry %d", v.Number), v.author(), markup.Time(v.At), dice, v.fate()))
	if v.privileged && v.SecretData != "" {
		reply.Data = func() ([]byte, error) { return []byte(v.SecretData), nil }
	}
	return reply, nil
}

// line is the entry as a list has it.
func (v view) line() string {
	return prose.Dotted(markup.Boldf("#%d", v.Number), v.author(), markup.Headline(v.text, headlineLength), v.fate())
}

func (v view) author() string {
	if v.Author == "" {
		return v.Command
	}
	return markup.User(v.Author)
}

func (v view) fate() string {
	if v.UndoneBy == 0 {
		return ""
	}
	return markup.Boldf("undone by #%d", v.UndoneBy)
}
