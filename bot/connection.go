package bot

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

const (
	// readyTimeout is the watchdog for discordgo's Open, which can hang for ever.
	readyTimeout = 15 * time.Second
	// handshakeWrites are enough for a proxy, TLS, the upgrade, a resume, an identify and a heartbeat.
	handshakeWrites = 8
)

var (
	errDropped = errors.New("the connection dropped")
	errStalled = errors.New("the gateway did not become ready")
)

// A connection is one discordgo session, which can resume. One that cannot is abandoned for a new one.
type connection struct {
	session        *discordgo.Session
	status         *Status
	ready, dropped chan struct{}
	// wrote is signalled by each write to the socket.
	wrote   chan struct{}
	serving atomic.Bool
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
	conn.wrote = make(chan struct{}, 1)
	session.Dialer = &websocket.Dialer{
		Proxy: http.ProxyFromEnvironment, HandshakeTimeout: requestTimeout,
		NetDial: func(network, address string) (net.Conn, error) {
			socket, err := (&net.Dialer{Timeout: requestTimeout}).DialContext(alive, network, address)
			if err != nil {
				return nil, err
			}
			context.AfterFunc(alive, func() { _ = socket.Close() })
			return &pacedSocket{socket, conn, rate.NewLimiter(rate.Every(identifyInterval), handshakeWrites)}, nil
		},
	}
	session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { offer(conn.dropped, struct{}{}) })
	// The raw event has what discordgo's types drop or misread, such as a thread's parent.
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		b.receive(own, event)
		if event.Type == "READY" || event.Type == "RESUMED" {
			offer(conn.ready, struct{}{})
		}
	})
	return conn
}

// A pacedSocket slows discordgo, which answers each refused identify with another at once.
type pacedSocket struct {
	net.Conn
	owner *connection
	pace  *rate.Limiter
}

func (s *pacedSocket) Write(data []byte) (int, error) {
	if !s.owner.serving.Load() {
		time.Sleep(s.pace.Reserve().Delay())
	}
	defer offer(s.owner.wrote, struct{}{})
	return s.Conn.Write(data)
}

// serve connects, and returns once that has failed, the connection has dropped, or ctx has ended.
func (c *connection) serve(ctx context.Context) error {
	if err := c.open(ctx); err != nil {
		return err
	}
	c.serving.Store(true)
	c.status.connected.Add(1)
	defer c.serving.Store(false)
	defer c.status.connected.Add(-1)
	select {
	case <-ctx.Done():
		return c.close()
	case <-c.dropped:
		return errDropped
	}
}

// close returns once Discord has been told. After that, discordgo only sleeps for a second.
func (c *connection) close() error {
	select {
	case <-c.wrote:
	default:
	}
	closed := make(chan error, 1)
	go func() { closed <- c.session.Close() }()
	select {
	case err := <-closed:
		return err
	case <-c.wrote:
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
