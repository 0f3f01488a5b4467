package commands

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"lawspeaker/storage"
)

// A rota hands out deliveries in rounds that give each server one turn, which its channels take in turn.
// A backlog then delays others by one message at most.
type rota struct {
	list    func(now time.Time) ([]storage.Delivery, error)
	deliver func(context.Context, Courier, storage.Delivery) error
	// free is how many more may be under way at once.
	free int

	round []storage.Delivery
	// lastTurn is the number of each channel's latest turn, counted by turns.
	lastTurn map[Place]int
	turns    int
}

// next returns the delivery whose turn it is, passing over those that must wait.
func (r *rota) next(now time.Time, mustWait func(Place) bool) (next storage.Delivery, found bool, err error) {
	waits := func(d storage.Delivery) bool { return mustWait(placeOf(d)) }
	for len(r.round) > 0 && waits(r.round[0]) {
		r.round = r.round[1:]
	}
	if len(r.round) == 0 {
		ready, err := r.list(now)
		if err != nil {
			return next, false, err
		}
		r.plan(slices.DeleteFunc(ready, waits))
	}
	if len(r.round) == 0 {
		return next, false, nil
	}
	next, r.round = r.round[0], r.round[1:]
	r.turns++
	r.lastTurn[placeOf(next)] = r.turns
	return next, true, nil
}

func (r *rota) plan(ready []storage.Delivery) {
	slices.SortStableFunc(ready, func(a, b storage.Delivery) int { return cmp.Compare(r.lastTurn[placeOf(a)], r.lastTurn[placeOf(b)]) })
	r.round = firstOfEachServer(ready, func(d storage.Delivery) string { return d.Server })
}

func placeOf(d storage.Delivery) Place {
	channel, _, _ := strings.Cut(d.Channel, "/")
	return Place{Server: d.Server, Channel: channel}
}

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
