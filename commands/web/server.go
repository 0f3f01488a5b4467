// Package web is the browser table: the terminal's game, drawn as a chat. It is for whoever sits at this machine,
// who can be any user, so what guards it is that nothing else can reach it.
package web

import (
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/commands/room"
)

//go:embed static
var static embed.FS

// A Server is one table, for any number of tabs.
type Server struct {
	dispatcher *commands.Dispatcher
	secret     string
	// largestFile is the most bytes that any command takes.
	largestFile int

	// mu guards the rest, since a table takes one move at a time.
	mu    sync.Mutex
	table *console.Table
	// seats are those that have been sat in.
	seats map[room.Seat]bool
	// changed is closed and replaced when there is something new to see.
	changed chan struct{}
}

// NewServer returns a table with a new secret, for a dispatcher whose clock and dice are the stage's.
func NewServer(dispatcher *commands.Dispatcher, stage *console.Stage) *Server {
	s := &Server{
		dispatcher: dispatcher, secret: rand.Text(),
		table: console.NewTable(dispatcher, stage), seats: map[room.Seat]bool{}, changed: make(chan struct{}),
	}
	s.table.Room.Pictures = true
	for _, command := range dispatcher.Catalog.Commands() {
		for _, option := range command.Options {
			s.largestFile = max(s.largestFile, option.MaxSize())
		}
	}
	return s
}

// URL is where a browser finds the table, if it is served at this address.
func (s *Server) URL(address net.Addr) string { return fmt.Sprintf("http://%s/%s/", address, s.secret) }

// Serve answers browsers, and runs what falls due, until ctx ends. It closes the listener.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	if err := s.table.Room.Resume(ctx); err != nil {
		return errors.Join(err, listener.Close())
	}
	s.catchUp(ctx)
	group, ctx := errgroup.WithContext(ctx)
	server := &http.Server{
		Handler: s.Handler(), ReadHeaderTimeout: 10 * time.Second, BaseContext: func(net.Listener) context.Context { return ctx },
		ErrorLog: slog.NewLogLogger(s.dispatcher.Log.Handler(), slog.LevelError),
	}
	group.Go(func() error { return server.Serve(listener) })
	group.Go(func() error {
		s.keepTime(ctx)
		// A move that is under way ends before the caller closes the database.
		s.mu.Lock()
		defer s.mu.Unlock()
		return server.Close()
	})
	if err := group.Wait(); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Handler is the whole site.
func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /static/", http.FileServerFS(static))
	mux.HandleFunc("GET /changes", s.streamChanges)
	mux.Handle("GET /{$}", s.seated(s.servePage))
	mux.Handle("GET /hints", s.seated(s.serveHints))
	mux.Handle("GET /file", s.seated(s.serveFile))
	mux.Handle("POST /line", s.seated(s.moving(s.typeLine)))
	mux.Handle("POST /sit", s.seated(s.moving(s.sit)))
	mux.Handle("POST /press", s.seated(s.moving(s.press)))
	mux.Handle("POST /pick", s.seated(s.moving(s.pick)))
	mux.Handle("POST /form", s.seated(s.moving(s.submit)))
	mux.Handle("POST /shortcut", s.seated(s.moving(s.useShortcut)))
	mux.Handle("POST /dismiss", s.seated(s.moving(s.dismiss)))
	return guard(s.secret, mux)
}
