package note

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/picture"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	newTitleOption = &commands.Option{Name: titleOption.Name, Description: "What to call it", Required: true, Max: names.MaxLength}
	textOption     = &commands.Option{Name: "text", Description: "What it says", Required: true, Max: maxText, Lines: true}
	pictureOption  = picture.Option("picture", "A map, a letter or a face")

	newTextOption = &commands.Option{Name: textOption.Name, Description: "What it says from now on", Max: maxText, Lines: true}
	renameOption  = &commands.Option{Name: "rename", Description: "A new title", Max: names.MaxLength}
	removeOption  = option.OneOf("remove", "Remove the whole note, or only its picture", wholeNote, pictureOption.Name)
)

const wholeNote = "note"

var addCommand = &commands.Command{
	Name: "note add", Description: "Write a note: your own, for some players, or for the table",
	Example: "/note add title:The Black Tower text:Its door opens only by moonlight",
	Options: []*commands.Option{newTitleOption, textOption, forOption, onOption, pictureOption},
	Access:  commands.Players, Mode: commands.Edits, Prepare: picture.Handouts.Receiving(pictureOption, runAdd),
}

var revealCommand = &commands.Command{
	Name: "note reveal", Description: "Show one of your notes to the table, or to some players",
	Example: "/note reveal title:The Black Tower", Options: []*commands.Option{titleOption, forOption},
	Access: commands.Players, Mode: commands.Edits, Run: runReveal,
}

var editCommand = &commands.Command{
	Name: "note edit", Description: "Change a note, or remove it",
	Example: "/note edit title:The Black Tower text:Its door is open",
	Options: []*commands.Option{titleOption, newTextOption, renameOption, forOption, onOption, pictureOption, removeOption},
	Access:  commands.Players, Mode: commands.Edits, Prepare: picture.Handouts.Receiving(pictureOption, runEdit),
}

func runAdd(c *commands.Context, scaled []byte) (commands.Reply, error) {
	note := &Note{Text: c.Text(textOption), Author: authorOf(c), Written: c.Now}
	if err := note.entitle(c, c.Text(newTitleOption)); err != nil {
		return commands.Reply{}, err
	}
	if err := checkRoom(c); err != nil {
		return commands.Reply{}, err
	}
	return note.complete(c, scaled)
}

// entitle refuses only a title that the same author has used, since a refusal for another's would give their note away.
func (n *Note) entitle(c *commands.Context, title string) (err error) {
	n.Title, err = names.Tidy("note", title)
	if err == nil && notes.Load(c.Tx, n.key(), new(Note)) {
		return refusal.Newf("There is a note called %s already. Choose another title, or change that one with /note edit.", n.Title)
	}
	return err
}

// complete applies the options that adding and editing share, and saves the note.
func (n *Note) complete(c *commands.Context, scaled []byte) (commands.Reply, error) {
	wasOpen := n.Table
	if err := n.hang(c); err != nil {
		return commands.Reply{}, err
	}
	if c.Has(forOption) {
		readers, err := readersGiven(c)
		if err != nil {
			return commands.Reply{}, err
		}
		if err := n.share(c, readers); err != nil {
			return commands.Reply{}, err
		}
	}
	if scaled != nil {
		if err := picture.Handouts.Keep(c, n.key(), scaled); err != nil {
			return commands.Reply{}, err
		}
	}
	return n.save(c, n.Table && !wasOpen), nil
}

// save shows the note to its author or, if it is news to them, to the table.
func (n *Note) save(c *commands.Context, isNews bool) commands.Reply {
	notes.Save(c.Tx, n.key(), n)
	if isNews {
		reply := n.card(c, true)
		reply.Record = &commands.Record{Public: "A note for the table: " + markup.Bold(n.Title)}
		return reply
	}
	reply := n.page(c)
	reply.Record = n.record("Wrote the note ")
	return reply
}

// record keeps a change in the log for its author alone, who can then undo it.
func (n *Note) record(deed string) *commands.Record {
	record := &commands.Record{Secret: deed + markup.Bold(n.Title) + ".", Audience: table.OnlyOwner}
	if n.Author == "" {
		record.Audience = table.OnlyGM
	}
	return record
}

func runReveal(c *commands.Context) (commands.Reply, error) {
	note, err := openToChange(c)
	if err != nil {
		return commands.Reply{}, err
	}
	readers := Readers{Table: true}
	if c.Has(forOption) {
		if readers, err = readersGiven(c); err != nil {
			return commands.Reply{}, err
		}
	}
	if note.Table && !readers.Table {
		return commands.Reply{}, refusal.Newf("The whole table can read %s already. /note edit with for changes that.", note.Title)
	}
	readers.admit(note.For...)
	if err := note.share(c, readers); err != nil {
		return commands.Reply{}, err
	}
	return note.save(c, readers.Table), nil
}

func runEdit(c *commands.Context, scaled []byte) (commands.Reply, error) {
	note, err := openToChange(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if len(c.Args) == 1 {
		return commands.Reply{Form: note.form(c), Private: true}, nil
	}
	if c.Has(removeOption) {
		picture.Handouts.Delete(c.Tx, note.key())
	}
	if c.Text(removeOption) == wholeNote {
		notes.Delete(c.Tx, note.key())
		reply := commands.Whisper("Removed " + markup.Bold(note.Title) + ". " + markup.Code("/undo") + " brings it back.")
		reply.Record = note.record("Removed the note ")
		return reply, nil
	}
	commands.SetIfGiven(c, newTextOption, &note.Text, c.Text(newTextOption))
	if c.Has(renameOption) {
		if err := note.rename(c, c.Text(renameOption)); err != nil {
			return commands.Reply{}, err
		}
	}
	return note.complete(c, scaled)
}

// rename moves a note, with its picture, to the key of its new title.
func (n *Note) rename(c *commands.Context, title string) error {
	old := n.key()
	notes.Delete(c.Tx, old)
	if err := n.entitle(c, title); err != nil {
		return err
	}
	var kept picture.Picture
	if picture.Handouts.Load(c.Tx, old, &kept) {
		picture.Handouts.Delete(c.Tx, old)
		picture.Handouts.Save(c.Tx, n.key(), &kept)
	}
	return nil
}

// form holds the note as it stands, to be changed.
func (n *Note) form(c *commands.Context) *commands.Form {
	title, text := c.FieldFor(renameOption), c.FieldFor(newTextOption)
	title.Label, title.Value, text.Value = "Title", n.Title, n.Text
	return &commands.Form{
		Title: "Change the note", Route: commands.To(c.Command, n.ref()),
		Fields: []commands.FormField{title, text, c.FieldFor(forOption), c.FieldFor(onOption), c.FieldFor(pictureOption)},
	}
}
