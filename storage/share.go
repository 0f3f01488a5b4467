package storage

import (
	"context"
	"sync"
)

// Shares let each server have only so much work under way, so that a busy one waits on itself and not in front of the rest.
type Shares struct {
	most int

	mu    sync.Mutex
	inUse map[string]*share
}

type share struct {
	places chan struct{}
	// callers counts those who hold a place or wait for one.
	callers int
}

// NewShares gives each server so many places.
func NewShares(most int) *Shares { return &Shares{most: most, inUse: map[string]*share{}} }

// Within runs work once the server has a place for it, unless ctx ends first.
func (s *Shares) Within(ctx context.Context, server string, work func() error) error {
	own := s.count(server, +1)
	defer s.count(server, -1)
	select {
	case own.places <- struct{}{}:
		defer func() { <-own.places }()
		return work()
	case <-ctx.Done():
		return ErrBusy
	}
}

func (s *Shares) count(server string, change int) *share {
	s.mu.Lock()
	defer s.mu.Unlock()
	own := s.inUse[server]
	if own == nil {
		own = &share{places: make(chan struct{}, s.most)}
		s.inUse[server] = own
	}
	if own.callers += change; own.callers == 0 {
		delete(s.inUse, server)
	}
	return own
}
