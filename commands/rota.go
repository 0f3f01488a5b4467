package commands

import (
	"cmp"
	"context"
	"slices"
	"time"

	"lawspeaker/storage"
)

// A rota delivers in rounds that give each server one turn, which its channels take in turn.
// A backlog then delays others by one message at most.
type rota struct {
	list    func(now time.Time) ([]storage.Delivery, error)
	deliver func(context.Context, Courier, storage.Delivery) error

	round []storage.Delivery
	// lastTurn is the number of each channel's latest turn, counted by turns.
	lastTurn map[Place]int
	turns    int
}

// serve makes at most so many deliveries, and reports whether there may be more.
func (r *rota) serve(ctx context.Context, courier Courier, now func() time.Time, most int) (more bool, err error) {
	for range most {
		if len(r.round) == 0 {
			err = r.plan(now())
		}
		if err != nil || len(r.round) == 0 {
			return false, err
		}
		next := r.round[0]
		r.round = r.round[1:]
		r.turns++
		r.lastTurn[placeOf(next)] = r.turns
		if err := r.deliver(ctx, courier, next); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (r *rota) plan(now time.Time) error {
	ready, err := r.list(now)
	if r.lastTurn == nil {
		r.lastTurn = map[Place]int{}
	}
	slices.SortStableFunc(ready, func(a, b storage.Delivery) int { return cmp.Compare(r.lastTurn[placeOf(a)], r.lastTurn[placeOf(b)]) })
	r.round = firstOfEachServer(ready, func(d storage.Delivery) string { return d.Server })
	return err
}

func placeOf(d storage.Delivery) Place { return Place{Server: d.Server, Channel: d.Channel} }

func firstOfEachServer[T any](all []T, server func(T) string) (firsts []T) {
	seen := map[string]bool{}
	for _, each := range all {
		if !seen[server(each)] {
			seen[server(each)] = true
			firsts = append(firsts, each)
		}
	}
	return firsts
}
