package web

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
)

// maxChat is Discord's limit on a message's characters.
const maxChat = 2000

// An answer tells a tab what came of its move. The messages themselves it gets with its page.
type answer struct {
	Refused bool `json:"refused"`
	// Message is the id of the reply in the channel, or zero.
	Message int `json:"message"`
	// Note is a reply that the channel does not show, or that an open form hides.
	Note string `json:"note"`
	// Seat is the query of the seat to go to, if it has changed.
	Seat string `json:"seat"`
}

// moving makes a handler of a move.
func (s *Server) moving(move func(*http.Request) (console.Outcome, error)) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		seat, before := s.table.Seat, s.table.Room.Changes()
		s.table.Files = uploadOf(r)
		outcome, err := move(r)
		if err != nil {
			return err
		}
		told := answer{Refused: outcome.Refused}
		for _, entry := range s.table.Room.Seen(seat) {
			if entry.Version > before && entry.User == seat.User {
				told.Message = entry.ID
			}
		}
		if told.Message == 0 || (outcome.Refused && r.URL.Path == "/form") {
			told.Note = console.Plain(outcome.Text)
		}
		if s.table.Seat != seat {
			told.Seat = queryOf(s.table.Seat).Encode()
		}
		return sendJSON(w, told)
	}
}

func sendJSON[T answer | []console.Hint](w http.ResponseWriter, body T) error {
	w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(w).Encode(body)
}

// typeLine plays a command or one of the terminal's lines. Anything else is chat.
func (s *Server) typeLine(r *http.Request) (outcome console.Outcome, err error) {
	line := strings.TrimSpace(r.FormValue("line"))
	if !utf8.ValidString(line) || line == "" {
		return outcome, refusal.Newf("Type a command, such as /play.")
	}
	if file := uploaded(r, "file"); file != nil {
		line, err = s.table.Attaching(line, file.Filename)
		if err != nil {
			return outcome, err
		}
	}
	if line[0] == '/' || line[0] == ':' {
		return s.table.Play(r.Context(), line)
	}
	if utf8.RuneCountInString(line) > maxChat {
		return outcome, refusal.Newf("A message has at most %d characters.", maxChat)
	}
	s.table.Room.Chat(s.table.Seat, markup.Clean(line))
	return outcome, nil
}

func (s *Server) serveHints(w http.ResponseWriter, r *http.Request) error {
	members, _, err := s.directory(r.Context())
	if err != nil {
		return err
	}
	hints, err := s.table.Hints(r.Context(), r.FormValue("line"), members)
	if err != nil {
		return err
	}
	return sendJSON(w, hints)
}

// sit goes to a new user or channel.
func (s *Server) sit(r *http.Request) (console.Outcome, error) {
	if r.PostForm.Has("member") {
		return s.table.Play(r.Context(), ":as "+r.PostFormValue("member"))
	}
	return s.table.Play(r.Context(), ":channel "+r.PostFormValue("channel"))
}

func (s *Server) press(r *http.Request) (outcome console.Outcome, err error) {
	entry, err := s.entryOf(r)
	if err != nil {
		return outcome, err
	}
	button, err := numbered(entry.AllButtons(), r.FormValue("button"))
	if err != nil {
		return outcome, err
	}
	return s.table.Act(r.Context(), func() (commands.Reply, error) { return s.table.Room.Press(r.Context(), s.table.Seat, entry, button) })
}

func (s *Server) pick(r *http.Request) (outcome console.Outcome, err error) {
	entry, err := s.entryOf(r)
	if err != nil {
		return outcome, err
	}
	menu, err := numbered(entry.Menus, r.FormValue("menu"))
	if err != nil {
		return outcome, err
	}
	values := r.PostForm["choice"]
	if menu.OfMembers {
		values, err = namesOf(values)
	} else {
		err = checkAmong(menu.Choices, values)
	}
	if err != nil {
		return outcome, err
	}
	return s.table.Act(r.Context(), func() (commands.Reply, error) {
		return s.table.Room.Pick(r.Context(), s.table.Seat, entry, menu, values)
	})
}

func namesOf(typed []string) ([]string, error) {
	var ids []string
	for _, each := range typed {
		id, err := console.Name(each)
		if err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	return ids, nil
}

func checkAmong(choices []commands.Choice, values []string) error {
	for _, value := range values {
		if !slices.ContainsFunc(choices, func(choice commands.Choice) bool { return choice.Value == value }) {
			return refusal.Newf("That menu has no such choice.")
		}
	}
	return nil
}

// useShortcut uses a context menu, on a member or on a message.
func (s *Server) useShortcut(r *http.Request) (outcome console.Outcome, err error) {
	shortcut, err := numbered(s.dispatcher.Catalog.Shortcuts(), r.FormValue("shortcut"))
	if err != nil {
		return outcome, err
	}
	target, err := s.targetOf(r, shortcut)
	if err != nil {
		return outcome, err
	}
	return s.table.Act(r.Context(), func() (commands.Reply, error) {
		return s.table.Room.UseShortcut(r.Context(), s.table.Seat, shortcut, target)
	})
}

func (s *Server) targetOf(r *http.Request, shortcut commands.Shortcut) (string, error) {
	if !shortcut.OnMessage {
		return console.Name(r.FormValue("member"))
	}
	entry, err := s.entryOf(r)
	if err != nil {
		return "", err
	}
	return console.Plain(entry.AllText()), nil
}

func (s *Server) dismiss(r *http.Request) (outcome console.Outcome, err error) {
	entry, err := s.entryOf(r)
	if err == nil {
		s.table.Room.Dismiss(entry)
	}
	return outcome, err
}
