package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
	"github.com/gorilla/websocket"
)

const (
	// openTimeout is the watchdog for discordgo's Open, which can hang for ever.
	openTimeout = 30 * time.Second
	// longestPause keeps a bot that cannot stay connected far below Discord's 1,000 identifies a day.
	longestPause = 5 * time.Minute
)

var errBadToken = errors.New("the token was refused by Discord: copy a new one from the Bot page of the developer portal into DISCORD_TOKEN")

// A connection is one discordgo session, which can resume. One that cannot is abandoned for a new one.
type connection struct {
	session *discordgo.Session
	dropped chan struct{}
	// abandon closes its socket from outside, however stuck discordgo is.
	abandon context.CancelFunc
}

// stayConnected does discordgo's reconnecting itself, since discordgo would retry even a bad token for ever.
func (b *bot) stayConnected(ctx context.Context) error {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.Multiplier, pauses.MaxInterval = 500*time.Millisecond, 2, longestPause
	var conn *connection
	for {
		if conn == nil {
			conn = b.newConnection()
		}
		began := time.Now()
		err := conn.serve(ctx)
		if fatal := fatalError(err); ctx.Err() != nil || fatal != nil {
			conn.abandon()
			return fatal
		}
		if !canResume(err) {
			conn.abandon()
			conn = nil
		}
		if time.Since(began) > longestPause {
			pauses.Reset()
		}
		pause := pauses.NextBackOff()
		b.Log.Warn("not connected to Discord", "cause", withoutURL(err), "retry_in", pause.Round(time.Millisecond))
		sleep(ctx, pause)
	}
}

func sleep(ctx context.Context, pause time.Duration) {
	select {
	case <-time.After(pause):
	case <-ctx.Done():
	}
}

func (b *bot) newConnection() *connection {
	// New cannot fail in this version, and has just succeeded with the same token.
	session, _ := discordgo.New(b.api.session.Token)
	session.Client, session.ShouldRetryOnRateLimit = b.api.session.Client, false
	session.Identify.Intents = discordgo.IntentsGuilds
	session.ShouldReconnectOnError, session.StateEnabled, session.Compress, session.SyncEvents = false, false, false, true

	alive, abandon := context.WithCancel(context.Background())
	session.Dialer = &websocket.Dialer{
		Proxy: http.ProxyFromEnvironment, HandshakeTimeout: requestTimeout,
		NetDial: func(network, address string) (net.Conn, error) {
			socket, err := (&net.Dialer{Timeout: requestTimeout}).DialContext(alive, network, address)
			if err == nil {
				context.AfterFunc(alive, func() { _ = socket.Close() })
			}
			return socket, err
		},
	}
	conn := &connection{session: session, dropped: make(chan struct{}, 1), abandon: abandon}
	session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { offer(conn.dropped, struct{}{}) })
	// The raw event has what discordgo's types drop or misread, such as a thread's parent.
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) { b.receive(event) })
	return conn
}

// offer sends unless something is already waiting.
func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}

var (
	errDropped = errors.New("the connection dropped")
	errStalled = errors.New("the gateway did not become ready")
)

// serve connects, and returns once that has failed, the connection has dropped, or ctx has ended.
func (c *connection) serve(ctx context.Context) error {
	if ctx.Err() != nil {
		return nil
	}
	opened := make(chan error, 1)
	go func() { opened <- c.session.Open() }()
	select {
	case <-ctx.Done():
		return nil
	case <-time.After(openTimeout):
		return errStalled
	case err := <-opened:
		// discordgo can report one drop twice, and the second report finds the socket open again.
		if err != nil && !errors.Is(err, discordgo.ErrWSAlreadyOpen) {
			return err
		}
	}
	select {
	case <-ctx.Done():
		return c.session.Close()
	case <-c.dropped:
		return errDropped
	}
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

// fatalError is not nil if trying again can never help.
func fatalError(err error) error {
	status, _ := rejection(err)
	switch code := closeCode(err); {
	case code == 4004 || status == http.StatusUnauthorized:
		return errBadToken
	case code >= 4010 && code <= 4014:
		return fmt.Errorf("the connection was refused by Discord for good: %w", err)
	default:
		return nil
	}
}

func canResume(err error) bool {
	code := closeCode(err)
	return !errors.Is(err, errStalled) && code != 4007 && code != 4009
}

// receive runs on the gateway's own goroutine, and so only hands events on.
func (b *bot) receive(event *discordgo.Event) {
	switch event.Type {
	case "INTERACTION_CREATE":
		received := time.Now()
		b.closing.RLock()
		defer b.closing.RUnlock()
		if !b.closed {
			b.answering.Go(func() { b.answer(event.RawData, received) })
		}
	case "READY":
		var ready struct{ Application struct{ ID string } }
		if err := json.Unmarshal(event.RawData, &ready); err != nil {
			b.Log.Error("READY could not be read", "error", err)
			return
		}
		b.Log.Info("connected to Discord")
		offer(b.applications, ready.Application.ID)
	}
}
