package records

import (
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A Listing is a character as a list needs them: of the sheet, only the name is decoded. Character.Sheet is nil.
type Listing struct {
	table.Character
	Sheet struct {
		Name string `json:"name"`
	} `json:"sheet"`
}

// Name is the name on the sheet.
func (l *Listing) Name() string { return l.Sheet.Name }

// Listings read the documents of Characters. Nothing is saved through them.
var Listings = storage.Kind[Listing]{Name: Characters.Name}

// ListCharacters lists all of the campaign's characters, without depending on any.
func ListCharacters(tx *storage.Tx) []*Listing {
	return Listings.PeekAll(tx, "", func() *Listing { return new(Listing) })
}
