package web

import (
	"context"
	"io"
	"net/http"
	"time"
)

// keepTime runs what falls due until ctx ends.
func (s *Server) keepTime(ctx context.Context) {
	ticks := time.Tick(time.Second)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			s.catchUp(ctx)
		}
	}
}

func (s *Server) catchUp(ctx context.Context) {
	defer s.takeTurn()()
	if _, err := s.table.CatchUp(ctx); err != nil && ctx.Err() == nil {
		s.dispatcher.Log.Error("due jobs could not be run", "error", err)
	}
}

// takeTurn waits for the table. What it returns lets go of it, and tells every tab if anything has changed.
func (s *Server) takeTurn() (end func()) {
	s.mu.Lock()
	changes, seats := s.table.Room.Changes(), len(s.seats)
	return func() {
		if s.table.Room.Changes() != changes || len(s.seats) != seats {
			close(s.changed)
			s.changed = make(chan struct{})
		}
		s.mu.Unlock()
	}
}

// streamChanges sends an event at once and after each change. It says no more than that, and the tab then asks for its own page.
func (s *Server) streamChanges(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		s.mu.Lock()
		changed := s.changed
		s.mu.Unlock()
		_, err := io.WriteString(w, "data: changed\n\n")
		if err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-r.Context().Done():
			return
		case <-changed:
		}
	}
}
