package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/commands/room"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// maxTyped is the room in a request for all but its files.
const maxTyped = 128 << 10

// firstPlayer is offered from the start, so that a player's side is one press away.
const firstPlayer = "ann"

// seated runs a handler in its turn, in the seat that the request's query names.
func (s *Server) seated(handle func(http.ResponseWriter, *http.Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A slow upload must not hold up the table.
		seat, err := s.read(w, r)
		if err == nil {
			defer s.takeTurn()()
			s.table.Seat, s.seats[seat] = seat, true
			err = handle(w, r)
		}
		switch {
		case err == nil || r.Context().Err() != nil:
		case refusal.Is(err):
			http.Error(w, err.Error(), http.StatusBadRequest)
		default:
			s.dispatcher.Log.Error("the browser table failed", "path", r.URL.Path, "error", err)
			http.Error(w, "Something went wrong. The details are where lawspeaker was started.", http.StatusInternalServerError)
		}
	})
}

// read takes in a request's body, all in memory, and returns its seat.
func (s *Server) read(w http.ResponseWriter, r *http.Request) (room.Seat, error) {
	most := int64(s.largestFile + maxTyped)
	r.Body = http.MaxBytesReader(w, r.Body, most)
	err := r.ParseMultipartForm(most)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return room.Seat{}, s.tooLarge()
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return room.Seat{}, refusal.Newf("I cannot read that request.")
	}
	query := r.URL.Query()
	user, badUser := console.Name(cmp.Or(query.Get("as"), console.FirstUser))
	server, badServer := console.Name(cmp.Or(query.Get("server"), console.FirstServer))
	channel, badChannel := console.Name(cmp.Or(query.Get("channel"), console.FirstChannel))
	return room.Seat{User: table.UserID(user), Server: server, Channel: channel}, cmp.Or(badUser, badServer, badChannel)
}

func (s *Server) tooLarge() error {
	return (&commands.Option{Type: commands.File, Max: s.largestFile}).TooLarge()
}

func queryOf(seat room.Seat) url.Values {
	query := url.Values{"as": {string(seat.User)}, "channel": {seat.Channel}}
	if seat.Server != console.FirstServer {
		query.Set("server", seat.Server)
	}
	return query
}

// directory lists the members and channels of the seat's server: those in the database, and those visited in this run.
func (s *Server) directory(ctx context.Context) (members, channels []string, err error) {
	known, err := s.table.Room.Directory(ctx, s.table.Seat)
	if err != nil {
		return nil, nil, fmt.Errorf("list the members: %w", err)
	}
	members, channels = []string{firstPlayer}, append(slices.Clone(known.Channels), console.FirstChannel)
	for _, user := range known.Members {
		members = append(members, string(user))
	}
	for seat := range s.seats {
		if seat.Server == s.table.Seat.Server {
			members, channels = append(members, string(seat.User)), append(channels, seat.Channel)
		}
	}
	others := table.Filter(names.Distinct(members), func(name string) bool { return name != console.FirstUser })
	return append([]string{console.FirstUser}, others...), names.Distinct(channels), nil
}

// entryOf finds what a request was sent from among what its seat sees. It names a version, so that a press is on what was shown.
func (s *Server) entryOf(r *http.Request) (*room.Entry, error) {
	for _, entry := range s.table.Room.Seen(s.table.Seat) {
		if strconv.Itoa(entry.Version) == r.FormValue("entry") {
			return entry, nil
		}
	}
	return nil, errOutOfDate
}

var errOutOfDate = refusal.Newf("That message has changed or gone, so nothing was done.")

// numbered returns the element of a list whose index a request gives.
func numbered[T any](list []T, index string) (element T, err error) {
	at, err := strconv.Atoi(index)
	if err != nil || at < 0 || at >= len(list) {
		return element, errOutOfDate
	}
	return list[at], nil
}
