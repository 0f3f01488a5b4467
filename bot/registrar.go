package bot

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"lawspeaker/commands"
)

const (
	// global stands for the list that every server sees, where a server's id could be.
	global = ""
	// registeredAtOnce leaves most of Discord's rate for posts, even while an upgrade goes through every server.
	registeredAtOnce = 4
	// hurryWait is how long a new campaign's reply waits for its commands, so that they are there when it is read.
	hurryWait           = time.Second
	longestRegisterWait = time.Hour
)

// The registrar keeps the global commands, and each server's own, as they should be. It never gives up, and never stops the bot.
type registrar struct {
	*bot
	// applications carries the application's id from each READY. Known is closed once it has been taken.
	applications chan string
	known        chan struct{}
	application  string
	wake         chan struct{}
	// keepsOld is set while the global list still has commands that belong to servers.
	keepsOld bool

	mu    sync.Mutex
	tasks map[string]*task
}

// A task is a list that may need registering.
type task struct {
	// turn is held during an attempt.
	turn sync.Mutex
	// changes counts the times that it was asked for, so that an attempt can tell whether it is out of date.
	changes, failures int
	notBefore         time.Time
	// joinedAt is when the bot last joined the server, if that is known. Leaving takes its commands away.
	joinedAt time.Time
	// served means that the server has all that it needs, and some more.
	served bool
}

func newRegistrar(b *bot) *registrar {
	return &registrar{
		bot: b, applications: make(chan string, 1), known: make(chan struct{}), wake: make(chan struct{}, 1), tasks: map[string]*task{},
	}
}

func (r *registrar) run(ctx context.Context) {
	select {
	case <-ctx.Done():
		return
	case r.application = <-r.applications:
		close(r.known)
	}
	r.add(global, time.Time{})
	r.attempt(ctx, global)
	r.Ready(invite(r.application))
	for ctx.Err() == nil {
		r.attemptAllDue(ctx)
		if r.keepsOld && r.allServed() && !r.has(global) {
			r.add(global, time.Time{})
		}
		select {
		case <-ctx.Done():
		case <-r.wake:
		case <-time.After(time.Second):
		}
	}
}

// add asks for a list to be looked at.
func (r *registrar) add(server string, joinedAt time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.tasks[server] == nil {
		r.tasks[server] = &task{}
	}
	t := r.tasks[server]
	t.changes++
	t.served, t.notBefore = false, time.Time{}
	if joinedAt.After(t.joinedAt) {
		t.joinedAt = joinedAt
	}
	offer(r.wake, struct{}{})
}

func (r *registrar) has(server string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.tasks[server] != nil
}

// hurry registers a server's commands ahead of any others, and waits a little for that.
func (r *registrar) hurry(ctx context.Context, server string) {
	r.add(server, time.Time{})
	if !isClosed(r.known) {
		return
	}
	done := make(chan struct{})
	r.answering.Go(func() {
		defer close(done)
		r.attempt(r.running, server)
	})
	select {
	case <-done:
	case <-ctx.Done():
	case <-time.After(hurryWait):
	}
}

func (r *registrar) attemptAllDue(ctx context.Context) {
	r.mu.Lock()
	var due []string
	for server, t := range r.tasks {
		if !t.notBefore.After(time.Now()) {
			due = append(due, server)
		}
	}
	r.mu.Unlock()
	var attempts errgroup.Group
	attempts.SetLimit(registeredAtOnce)
	for _, server := range due {
		attempts.Go(func() error {
			r.attempt(ctx, server)
			return nil
		})
	}
	_ = attempts.Wait() // each attempt notes its own failure
}

// allServed reports whether every server that the bot is in has its commands.
func (r *registrar) allServed() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for server, t := range r.tasks {
		if !t.served && r.roster.has(server) {
			return false
		}
	}
	return r.Status.Connected()
}

func (r *registrar) attempt(ctx context.Context, server string) {
	defer r.survive("registering")
	r.mu.Lock()
	t := r.tasks[server]
	r.mu.Unlock()
	if t == nil {
		return
	}
	t.turn.Lock()
	defer t.turn.Unlock()
	r.mu.Lock()
	changes, joinedAt, wanted := t.changes, t.joinedAt, r.tasks[server] == t && !t.notBefore.After(time.Now())
	r.mu.Unlock()
	if !wanted || ctx.Err() != nil {
		return
	}
	var err error
	if server == global {
		err = r.registerGlobal(ctx)
	} else {
		err = r.registerServer(ctx, server, joinedAt)
	}
	r.conclude(server, t, changes, err)
}

func (r *registrar) conclude(server string, t *task, changes int, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	later, mustWait := errors.AsType[*commands.LaterError](err)
	status, _ := rejection(err)
	shutOut := server != global && !r.roster.has(server) && (status == http.StatusForbidden || status == http.StatusNotFound)
	switch {
	case t.changes != changes && !mustWait:
	case err == nil || shutOut:
		delete(r.tasks, server)
	case mustWait:
		t.notBefore, t.served = time.Now().Add(later.Wait), errors.Is(err, errRemovalPutOff)
	default:
		wait := min(time.Second<<min(t.failures, 12), longestRegisterWait)
		t.notBefore = time.Now().Add(wait)
		t.failures++
		r.Log.Warn("the commands are not registered yet", "server", server, "error", err, "retry_in", wait)
	}
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
