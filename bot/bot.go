// Package bot connects the commands to Discord. It is the only package that knows discordgo.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"runtime/debug"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"golang.org/x/time/rate"

	"lawspeaker/commands"
)

// Config is what Run needs.
type Config struct {
	Token string
	// API replaces the scheme and host of Discord's API, unless it is nil.
	API        *url.URL
	Dispatcher *commands.Dispatcher
	Log        *slog.Logger
	UserLimit  UserLimit
	// Clock is kept right by Discord's answers. It may be nil.
	Clock *Clock
	// Status may be nil.
	Status *Status
	// Ready is called once, after the first attempt to register the commands, with the link that adds the bot to a server.
	Ready func(invite string)
}

type bot struct {
	Config
	// running ends when the bot stops, for work that outlasts the interaction that began it.
	running   context.Context
	api       *api
	gate      *gate
	roster    roster
	tally     tally
	registrar *registrar
	ages      ages
	mentions  *mentions
	// warned has the permissions that a GM was last told are missing in a channel.
	warned *lru.Cache[seat, uint64]
	// downloads has a place for each file that may be in memory at once.
	downloads *commands.Pool
	// mail wakes the sender.
	mail chan struct{}
	// closing is held for writing to stop new interactions from starting.
	closing   sync.RWMutex
	closed    bool
	answering sync.WaitGroup
}

// Run serves Discord until ctx ends or Discord turns the bot away. It finishes what is under way before it returns.
func Run(ctx context.Context, config Config) error {
	b := &bot{Config: config, mail: make(chan struct{}, 1)}
	b.Status, b.roster.present = cmp.Or(b.Status, new(Status)), map[string]bool{}
	b.Clock, b.tally.limit = cmp.Or(b.Clock, NewClock(b.Log)), config.UserLimit
	b.downloads = commands.NewPool(maxDownloads, downloadsPerServer)
	var err error
	if b.warned, err = lru.New[seat, uint64](maxWarned); err != nil {
		return err
	}
	b.mentions = &mentions{dispatcher: config.Dispatcher}
	b.mentions.servers, err = lru.New[string, registration](maxRemembered)
	if err != nil {
		return err
	}
	if b.api, err = newAPI(config.Token, config.API, b.Clock); err != nil {
		return err
	}
	defer b.api.session.Client.CloseIdleConnections()
	b.gate = &gate{api: b.api, log: b.Log, buckets: map[int]*rate.Limiter{}}

	b.registrar = newRegistrar(b)
	// Nothing may seem overdue before Discord has told the time.
	if _, err := b.gate.plan(ctx); err != nil && ctx.Err() == nil {
		return err
	}
	// Sessions that fell due while the bot was down end before anyone can act in them.
	b.runDue(ctx)

	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	b.running = running
	var parts sync.WaitGroup
	parts.Go(func() { b.keepTime(running) })
	parts.Go(func() { b.keepSending(running) })
	parts.Go(func() { b.registrar.run(running) })
	stop(b.stayConnected(running))

	b.closing.Lock()
	b.closed = true
	b.closing.Unlock()
	b.answering.Wait()
	parts.Wait()
	if err := context.Cause(running); ctx.Err() == nil && !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

func (b *bot) rendererFor(server string) renderer {
	return renderer{mentions: b.mentions, server: server}
}

// invite is the link that adds the bot to a server.
func invite(application string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot%%20applications.commands&permissions=%d",
		application, int64(invitedPermissions))
}

// survive, deferred, keeps a panic from ending the process.
func (b *bot) survive(doing string) {
	if cause := recover(); cause != nil {
		b.Log.Error(doing+" panicked", "cause", cause, "stack", string(debug.Stack()))
	}
}
