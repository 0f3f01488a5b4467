package commands

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
)

// How many deliveries are under way at once. Discord's limit is reached with ten, so the rest is room for slow and hung calls.
// Trackers have places of their own, so that no backlog of posts keeps one waiting.
const (
	trackersAtOnce    = 48
	postsAtOnce       = 24
	atOnceInOneServer = 8
)

// A sender delivers to many channels at once, and to each channel one thing at a time.
type sender struct {
	dispatcher      *Dispatcher
	courier         Courier
	trackers, posts *rota
	// inTurn is set for a courier that must be called for one channel at a time.
	inTurn bool

	busy     map[Place]bool
	inServer map[string]int
	ended    chan ending
}

type ending struct {
	place Place
	rota  *rota
	err   error
}

func (d *Dispatcher) newSender(courier Courier) *sender {
	return &sender{
		dispatcher: d, courier: courier,
		trackers: &rota{list: d.Store.StaleTrackers, deliver: d.draw, free: trackersAtOnce, lastTurn: map[Place]int{}},
		posts:    &rota{list: d.Store.WaitingPosts, deliver: d.send, free: postsAtOnce, lastTurn: map[Place]int{}},
		busy:     map[Place]bool{}, inServer: map[string]int{}, ended: make(chan ending),
	}
}

// Deliver draws stale trackers and sends waiting posts until none is ready, and looks for new ones meanwhile whenever
// it is woken. Its error is the database's. One caller at a time.
func (d *Dispatcher) Deliver(ctx context.Context, courier Courier, wake <-chan struct{}) error {
	return d.newSender(courier).run(ctx, wake)
}

// DeliverInTurn is Deliver for a front end that shows one thing after another, trackers first.
func (d *Dispatcher) DeliverInTurn(ctx context.Context, courier Courier) error {
	s := d.newSender(courier)
	s.inTurn = true
	return s.run(ctx, nil)
}

func (s *sender) run(ctx context.Context, wake <-chan struct{}) (err error) {
	first, second := s.trackers, s.posts
	for {
		if err == nil && ctx.Err() == nil {
			err = errors.Join(s.start(ctx, first), s.start(ctx, second))
		}
		if len(s.busy) == 0 {
			return err
		}
		first, second = s.trackers, s.posts
		select {
		case <-wake:
		case end := <-s.ended:
			err = errors.Join(err, end.err)
			delete(s.busy, end.place)
			s.inServer[end.place.Server]--
			end.rota.free++
			if end.rota == s.trackers && !s.inTurn {
				// A fight that keeps changing must leave room for its channel's posts.
				first, second = s.posts, s.trackers
			}
		}
	}
}

// start begins all the deliveries of a rota for which there is room.
func (s *sender) start(ctx context.Context, from *rota) error {
	mustWait := func(place Place) bool { return s.busy[place] || s.inServer[place.Server] >= atOnceInOneServer }
	for from.free > 0 && (!s.inTurn || len(s.busy) == 0) {
		next, found, err := from.next(s.dispatcher.now(), mustWait)
		if !found {
			return err
		}
		end := ending{place: placeOf(next), rota: from}
		s.busy[end.place] = true
		s.inServer[next.Server]++
		from.free--
		go func() {
			defer func() {
				if cause := recover(); cause != nil {
					end.err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
				}
				s.ended <- end
			}()
			end.err = from.deliver(ctx, s.courier, next)
		}()
	}
	return nil
}
