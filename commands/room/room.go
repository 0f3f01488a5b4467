// Package room does for the terminal and the browser what Discord does for the bot: it keeps each channel's messages,
// knows who sees which, and turns a press into a request.
package room

import (
	"context"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Manager is the one user who has Manage Server.
const Manager = "gm"

// maxKept is how many entries a room remembers.
const maxKept = 2000

// A Room holds what has been shown in every channel. It is for one caller at a time.
type Room struct {
	// Pictures is set if the front end can show them.
	Pictures bool

	dispatcher *commands.Dispatcher
	roles      map[table.UserID][]string
	// entries are oldest first, and one that is redrawn for its user counts as new.
	entries []*Entry
	changes int
}

// A Seat is who is playing, and where.
type Seat struct {
	User            table.UserID
	Server, Channel string
}

// New returns an empty room.
func New(dispatcher *commands.Dispatcher) *Room {
	return &Room{dispatcher: dispatcher, roles: map[table.UserID][]string{}}
}

// Place is the seat's channel, as the database knows it.
func (s Seat) Place() commands.Place {
	return commands.Place{Server: storage.TerminalPrefix + s.Server, Channel: s.Channel}
}

// Grant gives a user a role.
func (r *Room) Grant(user table.UserID, role string) { r.roles[user] = append(r.roles[user], role) }

// Changes is a number that grows whenever there is something new for anyone to see.
func (r *Room) Changes() int { return r.changes }

// Seen lists what a seat sees, oldest first.
func (r *Room) Seen(seat Seat) []*Entry {
	place := seat.Place()
	return table.Filter(r.entries, func(entry *Entry) bool { return entry.place == place && (!entry.Private || entry.User == seat.User) })
}

// Request is the seat's use of a command.
func (r *Room) Request(seat Seat, route commands.Route) commands.Request {
	return commands.Request{
		Server: seat.Place().Server, Channel: seat.Channel, Route: route, Terminal: !r.Pictures,
		User: seat.User, UserName: string(seat.User), Manager: seat.User == Manager, Roles: r.roles[seat.User],
	}
}

// Send runs a typed command.
func (r *Room) Send(ctx context.Context, seat Seat, route commands.Route) (commands.Reply, error) {
	return r.send(ctx, seat, route, origin{typed: route.Command})
}

// Chat adds what a user says to the channel. The bot does not read it, unless a context menu is used on it.
func (r *Room) Chat(seat Seat, text string) {
	r.keep(&Entry{Message: commands.Message{Text: text}, User: seat.User, Chat: true, place: seat.Place()})
}

// Dismiss removes a private entry, or closes a form.
func (r *Room) Dismiss(entry *Entry) {
	if entry.Private {
		r.remove(entry)
	}
}

func (r *Room) send(ctx context.Context, seat Seat, route commands.Route, from origin) (commands.Reply, error) {
	reply, err := r.dispatcher.Handle(ctx, r.Request(seat, route))
	if err == nil {
		r.show(seat, route, reply, from)
	}
	return reply, err
}

// show adds a reply, and brings up to date the message whose control led to it.
func (r *Room) show(seat Seat, route commands.Route, reply commands.Reply, from origin) {
	latest := &Entry{
		Message: reply.Message, User: seat.User, Typed: from.typed, Private: reply.Private, Refused: reply.Refused, place: seat.Place(),
	}
	switch {
	case reply.Form != nil:
		latest.Form, latest.Private, latest.openedBy = reply.Form, true, from
	case reply.Refused:
	case reply.Private:
		r.succeed(from.entry, latest)
	case reply.Panel != nil:
		panel := &Entry{Message: *reply.Panel, User: seat.User, Private: true, place: seat.Place()}
		r.succeed(from.entry, panel)
		r.keep(panel)
	}
	if reply.Spent && from.entry != nil && from.entry.tracker == "" {
		from.entry.retire(route, reply)
		r.touch(from.entry)
	}
	r.keep(latest)
}

// succeed has an entry take the place of an older one, if that is private.
func (r *Room) succeed(old, latest *Entry) {
	if old != nil && old.Private {
		latest.ID, latest.Typed, latest.At = old.ID, old.Typed, old.At
		r.remove(old)
	}
}

func (r *Room) keep(entry *Entry) {
	r.touch(entry)
	if entry.ID == 0 {
		entry.ID, entry.At = entry.Version, r.dispatcher.Clock()
	}
	if len(r.entries) >= maxKept {
		// What can still be pressed is forgotten last.
		oldest := max(0, slices.IndexFunc(r.entries[:maxKept/2], (*Entry).isInert))
		r.entries = slices.Delete(r.entries, oldest, oldest+1)
	}
	r.entries = append(r.entries, entry)
}

func (r *Room) remove(entry *Entry) {
	r.entries = slices.DeleteFunc(r.entries, func(other *Entry) bool { return other.ID == entry.ID })
	r.changes++
}

func (r *Room) touch(entry *Entry) {
	r.changes++
	entry.Version = r.changes
}
