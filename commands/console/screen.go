package console

import (
	"context"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// maxShown is how far back a button can still be pressed.
const maxShown = 2000

// shown is a message or form with something to press, pick or fill in.
type shown struct {
	commands.Message
	form  *commands.Form
	place commands.Place
	// only is the one user who sees it, if it is private.
	only table.UserID
	// tracker is its id, if it is one.
	tracker string
}

// The screen remembers what has been shown. It is the terminal's commands.Courier.
type screen struct {
	// shown is oldest first.
	shown []*shown
	// posts are those of the present line.
	posts []commands.Message
}

func (s *screen) add(place commands.Place, user table.UserID, reply commands.Reply, from *shown) {
	latest := &shown{Message: reply.Message, form: reply.Form, place: place}
	if reply.Private {
		latest.only = user
	}
	if from != nil && from.only != "" && !reply.Refused && reply.Form == nil && (reply.Private || from.form != nil || reply.Panel != nil) {
		s.shown = slices.DeleteFunc(s.shown, func(old *shown) bool { return old == from })
	}
	if reply.Panel != nil {
		s.keep(&shown{Message: *reply.Panel, place: place, only: user})
	}
	s.keep(latest)
}

func (s *screen) keep(latest *shown) {
	if len(latest.AllButtons())+len(latest.Menus) > 0 || latest.form != nil {
		s.shown = append(s.shown[max(0, len(s.shown)-maxShown):], latest)
	}
}

// Post implements commands.Courier.
func (s *screen) Post(_ context.Context, to commands.Place, message commands.Message, _ string, _ int) (int, error) {
	s.posts = append(s.posts, message)
	s.keep(&shown{Message: message, place: to})
	return 1, nil
}

// Show implements commands.Courier. A terminal cannot edit what it has printed, so each drawing is a post.
func (s *screen) Show(_ context.Context, to commands.Place, id string, message commands.Message, nonce string) (string, error) {
	s.posts = append(s.posts, message)
	if id == "" {
		id = nonce
	}
	if at := slices.IndexFunc(s.shown, func(old *shown) bool { return old.tracker == id }); at >= 0 {
		s.shown[at].Message = message
	} else {
		s.keep(&shown{Message: message, place: to, tracker: id})
	}
	return id, nil
}

// Pin implements commands.Courier. A terminal has no pins.
func (*screen) Pin(context.Context, commands.Place, string, bool) error { return nil }
