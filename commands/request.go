package commands

import (
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A Request is one use of a command, from either front end.
type Request struct {
	// ID is the same if the front end delivers a request again. It may be empty.
	ID     string
	Server string
	// Parent is the channel that holds Channel, if that is a thread.
	Channel, Parent string

	User     table.UserID
	UserName string
	Roles    []string
	// Manager has Manage Server.
	Manager bool
	// Invite is the link that adds the bot. It is set only where a user has brought the dice along, and the bot is absent.
	Invite string
	// Terminal can show no pictures.
	Terminal bool

	Route
}

// A Caller is a user in a server.
type Caller = storage.Caller

// Caller is whose shares the request draws on.
func (r *Request) Caller() Caller { return Caller{Server: r.Server, User: r.User} }
