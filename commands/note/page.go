package note

import (
	"slices"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/names"
)

const (
	journalPage = "journal"
	clipLabel   = "Save as a note"
	buttonRank  = 200
	passedRank  = 13
	// newFor is how long a reader's panel tells of a note that was passed to them.
	newFor = 24 * time.Hour
)

var clippedOption = &commands.Option{Name: textOption.Name, Max: maxText, Lines: true}

// clipPage is where the context menu on a chat message leads.
var clipPage = &commands.Command{
	Name: commands.ToPage("clip").Command, Example: "/note add", Options: []*commands.Option{clippedOption},
	Access: commands.Players, Run: runClip,
}

var clipShortcut = commands.Shortcut{Label: clipLabel, Route: commands.To(clipPage.Name, clippedOption.Is("")), OnMessage: true}

var pages = append(panel.Pages(panel.Page{
	Name: journalPage, Under: panel.More, Stays: true, Options: []*commands.Option{skipOption}, Draw: drawJournal,
}), clipPage)

var parts = []commands.Part{
	panel.Part(panel.Top, passedRank, addPassed),
	panel.Part(panel.More, buttonRank, func(p *panel.Panel) { p.Offer(p.Run("Notes", showName), p.Open("Journal", journalPage)) }),
	panel.Part(panel.World, buttonRank, func(p *panel.Panel) { p.Offer(p.Run("Notes", showName)) }),
	panel.Part(panel.Sheet, buttonRank, addThoseOnCharacter),
	panel.Part(panel.Gear, buttonRank, addThoseOnItems),
}

// runClip offers a message's text in the form for a new note, with its first words as the title.
func runClip(c *commands.Context) (commands.Reply, error) {
	const titleLength = 40
	form := &commands.Form{Title: clipLabel, Route: commands.To(addCommand.Name)}
	for _, option := range addCommand.Options {
		field := c.FieldFor(option)
		switch option {
		case newTitleOption:
			field.Value = markup.Headline(c.Text(clippedOption), titleLength)
		case textOption:
			field.Value = c.Text(clippedOption)
		}
		form.Fields = append(form.Fields, field)
	}
	return commands.Reply{Form: form, Private: true}, nil
}

func addPassed(p *panel.Panel) {
	var passed passing
	var note Note
	isNew := passedNotes.Peek(p.C.Tx, string(p.C.User), &passed) && p.C.Now.Sub(passed.At) < newFor
	if isNew && notes.Peek(p.C.Tx, passed.Key, &note) && note.isReadable(p.C) {
		p.Say("A note for you: "+markup.Bold(note.Title), p.Run("Read", showName, note.ref()))
	}
}

// drawJournal shows the latest entries whole, in the order in which they were written.
func drawJournal(p *panel.Panel) error {
	const shownAtOnce = 3
	p.Card.Heading = "The party's journal"
	entries := listed(p.C, func(note *Note, _ *commands.Context) bool { return note.isJournal() })
	skipped := min(p.C.Number(skipOption, 0), len(entries))
	shown := entries[skipped:min(skipped+shownAtOnce, len(entries))]
	for _, entry := range slices.Backward(shown) {
		heading := prose.Dotted(markup.Clean(entry.Title), markup.User(entry.Author), markup.Relative(entry.Written))
		p.Card.Add(commands.Section{Heading: heading, Text: markup.CleanLines(entry.Text)})
	}
	if len(entries) == 0 {
		p.Say("Nothing is written yet. Everyone at the table can read what goes in here.")
	}
	write := commands.To(addCommand.Name, forOption.Is(tableWords[0])).Asking(pictureOption.Name)
	p.Offer(commands.Button{Label: "Write", Route: write, Main: true})
	if next := skipped + len(shown); next < len(entries) {
		p.Offer(p.Open("Earlier", journalPage, skipOption.IsNumber(int64(next))))
	}
	return nil
}

func addThoseOnCharacter(p *panel.Panel) {
	if p.Who.Character == nil {
		return
	}
	hanging := listed(p.C, func(note *Note, _ *commands.Context) bool { return note.Character == p.Who.CharacterID })
	p.AddMenu(menuOf("Notes on "+p.Who.Name, hanging))
	write := commands.To(addCommand.Name, onOption.Is(p.Ref().Value)).Asking()
	p.Offer(commands.Button{Label: "Add a note", Route: write})
}

func addThoseOnItems(p *panel.Panel) {
	attempt.Conceal(p.C, p.Who)
	items := itemsOf(p.Who.Sheet())
	hanging := listed(p.C, func(note *Note, _ *commands.Context) bool {
		_, isCarried := names.Exact(note.Item, items)
		return note.Item != "" && isCarried
	})
	p.AddMenu(menuOf("Notes on these things", hanging))
}
