package commands

import (
	"context"

	"golang.org/x/sync/semaphore"

	"lawspeaker/storage"
)

// ErrBusy means that work could not start in time, and never will.
var ErrBusy = storage.ErrBusy

// A Pool has places for costly work, of which no server and no user can hold or queue for more than their share.
type Pool struct {
	places *semaphore.Weighted
	shares *storage.Shares
}

// NewPool shares out its places as storage.NewShares does.
func NewPool(places, perServer int) *Pool {
	return &Pool{places: semaphore.NewWeighted(int64(places)), shares: storage.NewShares(perServer)}
}

// Within runs work in a place, or returns ErrBusy if ctx ends first.
func (p *Pool) Within(ctx context.Context, caller Caller, work func() error) error {
	return p.shares.Within(ctx, caller, func() error {
		if p.places.Acquire(ctx, 1) != nil {
			return ErrBusy
		}
		defer p.places.Release(1)
		return work()
	})
}
