package room

import (
	"slices"
	"time"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// An Entry is a message in a channel, or a form that someone has open.
type Entry struct {
	commands.Message
	Form *commands.Form
	// ID gives its place in the channel. Version changes whenever it is redrawn.
	ID, Version int
	At          time.Time
	// User is whom it answers, or who wrote it. The bot's own posts have none.
	User table.UserID
	// Typed is the name of the command that it answers, unless a control led to it.
	Typed string
	// Private entries are seen by their user alone.
	Private bool
	Refused bool
	Pinned  bool
	// Chat is set if its user wrote it, and not the bot.
	Chat bool

	place commands.Place
	// tracker is the id by which the dispatcher knows it, if it is one.
	tracker string
	// retired are the routes that its controls have used up.
	retired  []commands.Route
	openedBy origin
}

// An origin is what led to a request: a typed command, or a control of an entry.
type origin struct {
	typed string
	entry *Entry
}

// IsRetired reports whether the control with this route has been used up.
func (e *Entry) IsRetired(route commands.Route) bool {
	return slices.ContainsFunc(e.retired, func(used commands.Route) bool { return used.Spends(route) })
}

func (e *Entry) isInert() bool {
	return len(e.AllButtons())+len(e.Menus) == 0 && e.Form == nil && !e.Pinned
}
