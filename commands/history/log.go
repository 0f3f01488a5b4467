// Package history is /log, /undo and /redo, which read the journal.
package history

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/logbook"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/storage"
)

const (
	pageLength     = 12
	headlineLength = 90
)

var beforeOption = &commands.Option{
	Name: "before", Description: "List the entries before this number", Type: commands.Number, Min: 1, Max: logbook.MaxEntries,
}

var Log = &commands.Family{
	Name: logCommand.Name, Description: logCommand.Description, Commands: []*commands.Command{logCommand},
	Parts: []commands.Part{morePart},
}

var logCommand = &commands.Command{
	Name: logbook.LogName, Description: "See what has happened in this campaign", Example: "/log",
	Options: []*commands.Option{logbook.EntryOption, beforeOption, diceOption, playerOption, logbook.SecretOption, logbook.CampaignOption},
	Access:  commands.Players, Run: runLog,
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
	if c.Has(logbook.CampaignOption) && int64(c.Number(logbook.CampaignOption, 0)) != c.Campaign.ID {
		return view{}, refusal.Newf("That button is out of date: this channel now plays %s.", c.Campaign.Name)
	}
	entry, _ := c.Tx.Entry(int64(c.Number(logbook.EntryOption, 0)))
	v := viewOf(c, entry)
	if v.text == "" {
		return v, refusal.Newf("There is no entry %s for you to see. /log lists them.", c.Text(logbook.EntryOption))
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
	if c.Has(logbook.EntryOption) {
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
			data.Entries = append(data.Entries, entryData{Number: v.Number, Command: v.Command, Undone: v.UndoneBy != 0})
		}
	}
	reply := commands.Whisper(lines...)
	reply.Data = commands.DataOf(data)
	if len(entries) == pageLength && entries[pageLength-1].Number > 1 {
		older := commands.To(logbook.LogName, beforeOption.IsNumber(entries[pageLength-1].Number))
		reply = reply.With(commands.Button{Label: "Older", Route: older})
	}
	return reply.With(commands.Button{Label: "Are the dice fair?", Route: commands.To(logbook.LogName, diceOption.IsSet())}), nil
}

func showEntry(c *commands.Context) (commands.Reply, error) {
	v, err := chosenEntry(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if c.Has(logbook.SecretOption) && !v.privileged {
		return commands.Reply{}, refusal.Newf("That is not for you to see.")
	}
	dice := prose.If(v.whole && v.Dice != "", "dice: "+markup.Headline(v.Dice, 300))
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
	return prose.If(v.UndoneBy != 0, markup.Boldf("undone by #%d", v.UndoneBy))
}
