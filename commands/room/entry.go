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
	// retired are the ids of the controls that have no further use.
	retired  []string
	openedBy origin
}

// An origin is what led to a request: a typed command, or a control of an entry.
type origin struct {
	typed string
	entry *Entry
}

// IsRetired reports whether the control with this route has been used up.
func (e *Entry) IsRetired(route commands.Route) bool {
	return slices.Contains(e.retired, route.Encode())
}

func (e *Entry) retire(used commands.Route, reply commands.Reply) {
	var routes []commands.Route
	for _, button := range e.AllButtons() {
		routes = append(routes, button.Route)
	}
	for _, menu := range e.Menus {
		routes = append(routes, menu.Route)
	}
	for _, route := range routes {
		if reply.Retires(used, route) {
			e.retired = append(e.retired, route.Encode())
		}
	}
}

func (e *Entry) isInert() bool {
	return len(e.AllButtons())+len(e.Menus) == 0 && e.Form == nil && !e.Pinned
}
