package bot

import (
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

const (
	// handshakeWrites are enough for a proxy, TLS, the upgrade, a resume, an identify and a heartbeat.
	handshakeWrites = 8
	// usualHeartbeat stands in for Discord's own figure where that cannot be read.
	usualHeartbeat = 41250 * time.Millisecond
	// closeFrame is the first byte of a WebSocket close frame.
	closeFrame = 0x88
)

// A line dials the sockets of one session, and makes up from below for what discordgo v0.28.1 does against a resume:
// it goes back to the first address, and closes every lost connection with the code that ends the session.
type line struct {
	alive  context.Context
	socket atomic.Pointer[socket]
	// resumeAt is the address that READY gave, if it has not failed.
	resumeAt atomic.Pointer[url.URL]
	// serving is set between the handshake and the loss of a socket, and leaving when the session is meant to end.
	serving, leaving atomic.Bool
}

func (l *line) noteReady(raw []byte) {
	var ready struct {
		Address string `json:"resume_gateway_url"`
	}
	// The event has been read once already. Without an address, the first one serves.
	_ = json.Unmarshal(raw, &ready)
	if address, err := url.Parse(ready.Address); err == nil && address.Host != "" {
		l.resumeAt.Store(address)
	}
}

func (l *line) dialer() *websocket.Dialer {
	plain := &net.Dialer{Timeout: requestTimeout}
	dialer := &websocket.Dialer{Proxy: l.route, HandshakeTimeout: requestTimeout, NetDialContext: l.dialWith(plain.DialContext)}
	// Through a proxy the library must lay TLS on top, and the frames cannot be seen.
	proxy, _ := http.ProxyFromEnvironment(&http.Request{URL: &url.URL{Scheme: "https", Host: "gateway.discord.gg"}})
	if proxy == nil {
		dialer.NetDialTLSContext = l.dialWith((&tls.Dialer{NetDialer: plain}).DialContext)
	}
	return dialer
}

// route is asked for a proxy before each dial, which is the only chance to change the address.
func (l *line) route(request *http.Request) (*url.URL, error) {
	if address := l.resumeAt.Load(); address != nil {
		request.Host, request.URL.Host = address.Host, address.Host
		request.URL.Path = strings.TrimSuffix(address.Path, "/") + "/"
	}
	return http.ProxyFromEnvironment(request)
}

type dial = func(ctx context.Context, network, address string) (net.Conn, error)

func (l *line) dialWith(connect dial) dial {
	return func(_ context.Context, network, address string) (net.Conn, error) {
		conn, err := connect(l.alive, network, address)
		if err != nil {
			l.resumeAt.Store(nil)
			return nil, err
		}
		s := &socket{Conn: conn, line: l, lost: make(chan struct{}), pace: rate.NewLimiter(rate.Every(identifyInterval), handshakeWrites)}
		s.forget = context.AfterFunc(l.alive, s.hangUp)
		l.socket.Store(s)
		return s, nil
	}
}

// A socket is one connection of a line.
type socket struct {
	net.Conn
	line *line
	// pace slows discordgo, which answers each refused identify with another at once.
	pace *rate.Limiter
	// interval is Discord's heartbeat in milliseconds, once it has been seen.
	interval atomic.Int64
	lost     chan struct{}
	once     sync.Once
	forget   func() bool
}

var helloInterval = regexp.MustCompile(`"heartbeat_interval":\s*(\d+)`)

func (s *socket) Read(data []byte) (int, error) {
	n, err := s.Conn.Read(data)
	if err != nil {
		s.hangUp()
	}
	// discordgo keeps the greeting to itself.
	if s.interval.Load() == 0 && !s.line.serving.Load() {
		if found := helloInterval.FindSubmatch(data[:n]); found != nil {
			millis, _ := strconv.ParseInt(string(found[1]), 10, 64)
			s.interval.Store(millis)
		}
	}
	return n, err
}

func (s *socket) heartbeat() time.Duration {
	return cmp.Or(time.Duration(s.interval.Load())*time.Millisecond, usualHeartbeat)
}

func (s *socket) Write(data []byte) (int, error) {
	if len(data) > 0 && data[0] == closeFrame {
		defer s.hangUp()
		if !s.line.leaving.Load() {
			return len(data), nil
		}
	}
	if !s.line.serving.Load() {
		time.Sleep(s.pace.Reserve().Delay())
	}
	return s.Conn.Write(data)
}

// hangUp ends the connection without a word, which leaves its session to be resumed.
func (s *socket) hangUp() {
	s.once.Do(func() {
		close(s.lost)
		_ = s.Conn.Close()
	})
}

func (s *socket) Close() error {
	s.forget()
	s.hangUp()
	return nil
}
