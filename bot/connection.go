package bot

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"
)

// readyTimeout is the watchdog for discordgo's Open, which can hang for ever.
const readyTimeout = 15 * time.Second

var (
	errDropped = errors.New("the connection dropped")
	errSilent  = fmt.Errorf("%w: Discord stopped answering heartbeats", errDropped)
	errStalled = errors.New("the gateway did not become ready")
)

// A connection is one discordgo session, which can resume. One that cannot is abandoned for a new one.
type connection struct {
	session        *discordgo.Session
	status         *Status
	ready, dropped chan struct{}
	line           *line
	// abandon closes its socket from outside, however stuck discordgo is.
	abandon context.CancelFunc
}

func (b *bot) newConnection(own shard) *connection {
	// New cannot fail in this version, and has just succeeded with the same token.
	session, _ := discordgo.New(b.api.session.Token)
	session.Client, session.ShouldRetryOnRateLimit = b.api.session.Client, false
	session.Identify.Intents, session.ShardID, session.ShardCount = discordgo.IntentsGuilds, own.id, own.count
	session.ShouldReconnectOnError, session.StateEnabled, session.Compress, session.SyncEvents = false, false, false, true

	alive, abandon := context.WithCancel(context.Background())
	conn := &connection{session: session, status: b.Status, abandon: abandon}
	conn.ready, conn.dropped = make(chan struct{}, 1), make(chan struct{}, 1)
	conn.line = &line{alive: alive}
	session.Dialer = conn.line.dialer()
	session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { offer(conn.dropped, struct{}{}) })
	// The raw event has what discordgo's types drop or misread, such as a thread's parent.
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		b.receive(own, event)
		if event.Type == "READY" {
			conn.line.noteReady(event.RawData)
		}
		if event.Type == "READY" || event.Type == "RESUMED" {
			offer(conn.ready, struct{}{})
		}
	})
	return conn
}

// serve connects, and returns once that has failed, the connection has dropped, or ctx has ended.
func (c *connection) serve(ctx context.Context) error {
	if err := c.open(ctx); err != nil {
		return err
	}
	c.line.serving.Store(true)
	c.status.connected.Add(1)
	err := c.watch(ctx)
	c.status.connected.Add(-1)
	c.line.serving.Store(false)
	if ctx.Err() != nil {
		return c.close()
	}
	// discordgo takes a second to let go of the socket, and cannot open another until then.
	c.line.socket.Load().hangUp()
	select {
	case <-c.dropped:
		return err
	case <-time.After(readyTimeout):
		return errStalled
	}
}

// watch returns once the link is lost. Left to itself, discordgo would wait for five heartbeats to go unanswered.
func (c *connection) watch(ctx context.Context) error {
	socket := c.line.socket.Load()
	looks := time.NewTicker(socket.heartbeat() / 8)
	defer looks.Stop()
	var lastAck time.Time
	for heard := time.Now(); time.Since(heard) < socket.heartbeat()*3/2; {
		select {
		case <-ctx.Done():
			return nil
		case <-socket.lost:
			return errDropped
		case <-looks.C:
		}
		// discordgo's own time is by the wall clock, which may jump.
		if ack := c.lastAck(); !ack.Equal(lastAck) {
			lastAck, heard = ack, time.Now()
		}
	}
	return errSilent
}

func (c *connection) lastAck() time.Time {
	c.session.RLock()
	defer c.session.RUnlock()
	return c.session.LastHeartbeatAck
}

// close returns once Discord has been told. After that, discordgo only sleeps for a second.
func (c *connection) close() error {
	c.line.leaving.Store(true)
	closed := make(chan error, 1)
	go func() { closed <- c.session.Close() }()
	select {
	case err := <-closed:
		return err
	case <-c.line.socket.Load().lost:
		return nil
	}
}

func (c *connection) open(ctx context.Context) error {
	// discordgo can report one drop twice.
	select {
	case <-c.dropped:
	default:
	}
	opened, stalled := make(chan error, 1), time.After(readyTimeout)
	go func() { opened <- c.session.Open() }()
	// Open returns at the first packet, which need not be READY.
	var ready, dropped chan struct{}
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-stalled:
			return errStalled
		case <-dropped:
			return errStalled
		case <-ready:
			return nil
		case err := <-opened:
			// A second report that came late finds the socket open again.
			if errors.Is(err, discordgo.ErrWSAlreadyOpen) {
				return nil
			}
			if err != nil {
				return err
			}
			ready, dropped = c.ready, c.dropped
		}
	}
}
