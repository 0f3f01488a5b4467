// Package records names the documents that make up a campaign's state.
// Their kinds' names and their JSON are the stored format.
package records

import (
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Only is the key of a kind of which a campaign has one.
const Only = ""

// A Seat is a user's place in a campaign.
type Seat struct {
	// Active is the id of the character that their commands mean.
	Active int64 `json:"active"`
}

// ServerSettings belong to no campaign.
type ServerSettings struct {
	// Creators is the role that may start campaigns, besides Manage Server.
	Creators string `json:"creators,omitempty"`
}

// Kinds of which there is one.
var (
	Server   = storage.Kind[ServerSettings]{Name: "server", ServerWide: true}
	Sessions = storage.Kind[table.Sessions]{Name: "sessions"}
	Calendar = storage.Kind[table.Calendar]{Name: "calendar"}
	// PowerLevel is how skilled new characters are, once the GM has said.
	PowerLevel = storage.Kind[string]{Name: "power level"}
	Timetable  = storage.Kind[table.Timetable]{Name: "timetable"}
)

// Kinds keyed by a character's id.
var (
	Characters = storage.Kind[table.Character]{
		Name:    "character",
		Heading: func(character *table.Character) (string, string) { return character.Name(), string(character.Owner) },
	}
	Attendance = storage.Kind[table.Attendance]{Name: "attendance"}
	Banks      = storage.Kind[table.Bank]{Name: "bank"}
)

// Seats are keyed by user, and PastSessions by number.
var (
	Seats        = storage.Kind[Seat]{Name: "seat"}
	PastSessions = storage.Kind[table.Session]{Name: "past session"}
)

// Fights are keyed by channel, and Combatants by channel, a slash and their id.
var (
	Fights     = storage.Kind[table.Fight]{Name: "fight", ByChannel: true}
	Combatants = storage.Kind[table.Combatant]{Name: "combatant", ByChannel: true}
)

// A Listing is a character as a list needs them: of the sheet, only the name is decoded. Character.Sheet is nil.
type Listing struct {
	table.Character
	Sheet struct {
		Name string `json:"name"`
	} `json:"sheet"`
}

func (l *Listing) Name() string { return l.Sheet.Name }

// Listings read the documents of Characters. Nothing is saved through them.
var Listings = storage.Kind[Listing]{Name: Characters.Name}

// ListCharacters lists all of the campaign's characters, without depending on any.
func ListCharacters(tx *storage.Tx) []*Listing {
	return Listings.PeekAll(tx, "", func() *Listing { return new(Listing) })
}
