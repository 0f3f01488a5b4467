package storage

import (
	"context"
	"sync"

	"lawspeaker/rules/table"
)

// A Caller is whom work is done for. The bot's own work has no user.
type Caller struct {
	Server string
	User   table.UserID
}

// Shares let each server and each user have only so much work under way,
// so that a busy one waits on itself and not in front of the rest.
type Shares struct {
	perServer int

	mu sync.Mutex
	// inUse has a server's share under a caller without a user, and a user's overall one under a caller without a server.
	inUse map[Caller]*share
}

type share struct {
	places chan struct{}
	// callers counts those who hold a place or wait for one.
	callers int
}

// NewShares gives each server so many places. A user may have half of a server's, and one server's worth in all.
func NewShares(perServer int) *Shares {
	return &Shares{perServer: perServer, inUse: map[Caller]*share{}}
}

// Within runs work once both the user and the server have a place for it, unless ctx ends first.
func (s *Shares) Within(ctx context.Context, caller Caller, work func() error) error {
	inServer := func() error { return s.within(ctx, Caller{Server: caller.Server}, s.perServer, work) }
	if caller.User == "" {
		return inServer()
	}
	overall := func() error { return s.within(ctx, Caller{User: caller.User}, s.perServer, inServer) }
	return s.within(ctx, caller, max(1, s.perServer/2), overall)
}

func (s *Shares) within(ctx context.Context, holder Caller, places int, work func() error) error {
	own := s.join(holder, places)
	defer s.leave(holder, own)
	select {
	case own.places <- struct{}{}:
		defer func() { <-own.places }()
		return work()
	case <-ctx.Done():
		return ErrBusy
	}
}

func (s *Shares) join(holder Caller, places int) *share {
	s.mu.Lock()
	defer s.mu.Unlock()
	own := s.inUse[holder]
	if own == nil {
		own = &share{places: make(chan struct{}, places)}
		s.inUse[holder] = own
	}
	own.callers++
	return own
}

func (s *Shares) leave(holder Caller, own *share) {
	s.mu.Lock()
	defer s.mu.Unlock()
	own.callers--
	if own.callers == 0 {
		delete(s.inUse, holder)
	}
}
