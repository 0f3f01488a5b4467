// Package note is /note: places, people, clues, handouts and the party's journal.
package note

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"time"
	"unicode/utf8"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/picture"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

var Family = &commands.Family{
	Name: "note", Description: "Keep places, people, clues, handouts and the party's journal",
	Kinds:    []storage.Stored{notes, passedNotes, picture.Handouts},
	Commands: []*commands.Command{addCommand, showCommand, revealCommand, editCommand},
	Pages:    pages, Parts: parts,
	Shortcuts: []commands.Shortcut{clipShortcut},
}

// Limits on notes.
const (
	// maxText is what a form, or a chat message, can hold.
	maxText    = 4000
	maxOfGM    = 1000
	maxReaders = 25
	// refLength is in hexadecimal digits.
	refLength = 12
)

var ration = table.Ration{Each: 200, Crowded: 800, Full: 1000}

// A Note is something written down, for those who may read it.
type Note struct {
	Title string `json:"title"`
	Text  string `json:"text"`
	// Author is empty for a GM's note, which is the campaign's.
	Author  table.UserID `json:"author,omitempty"`
	Written time.Time    `json:"written"`
	Readers
	// It can hang on a character, by their id, or on an item, by its name.
	Character int64  `json:"character,omitempty"`
	Item      string `json:"item,omitempty"`
}

// notes are keyed by Note.key. Their headings have no name, since two authors can use one title.
var notes = storage.Kind[Note]{
	Name:    "note",
	Heading: func(note *Note) (string, string) { return "", string(note.Author) },
	Check: func(note *Note) error {
		isTooLarge := utf8.RuneCountInString(note.Text) > maxText || len(note.For) > maxReaders
		if _, err := names.Tidy("note", note.Title); err != nil || isTooLarge {
			return errors.New("has no usable title, or too much text or too many readers")
		}
		return nil
	},
}

// key is the same for one author's notes of one title. Unlike a serial number, it tells nothing of other notes.
func (n *Note) key() string {
	sum := sha256.Sum256([]byte(string(n.Author) + "/" + names.Fold(n.Title)))
	return hex.EncodeToString(sum[:])[:refLength]
}

// refMark starts a key where a control names a note.
const refMark = "#"

func (n *Note) ref() commands.Arg { return titleOption.Is(refMark + n.key()) }

// authorOf is the Author of what the caller writes.
func authorOf(c *commands.Context) table.UserID {
	if c.IsGM() {
		return ""
	}
	return c.User
}

func (n *Note) isOwn(c *commands.Context) bool {
	return n.Author == c.User || (n.Author == "" && c.IsGM())
}

// isReadable keeps a player's own notes even from the GM.
func (n *Note) isReadable(c *commands.Context) bool {
	return n.Table || n.isOwn(c) || slices.Contains(n.For, c.User)
}

// isEditable lets the GM tidy what a player has put before the table.
func (n *Note) isEditable(c *commands.Context) bool { return n.isOwn(c) || (n.Table && c.IsGM()) }

// isJournal reports whether a note is an entry of the party's journal: one that a player has shared with the table.
func (n *Note) isJournal() bool { return n.Table && n.Author != "" }

func checkRoom(c *commands.Context) error {
	own, players := picture.Count(notes.Headings(c.Tx), authorOf(c))
	if (c.IsGM() && own >= maxOfGM) || (!c.IsGM() && !ration.Admits(own, players)) {
		return refusal.Newf("This campaign has no room for another note of yours: you have %d. Remove one with /note edit.", own)
	}
	return nil
}
