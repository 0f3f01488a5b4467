package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opHeartbeat      = 1
	opIdentify       = 2
	opPresence       = 3
	opResume         = 6
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

const (
	closeUnknownOpcode     = 4001
	closeDecodeError       = 4002
	closeNotAuthenticated  = 4003
	closeBadToken          = 4004
	closeAlreadyIdentified = 4005
	closeBadSequence       = 4007
	closeRateLimited       = 4008
	closeTimedOut          = 4009
	closeBadShard          = 4010
	closeShardingRequired  = 4011
	closeBadVersion        = 4012
	closeBadIntents        = 4013
	closeDisallowedIntents = 4014
)

const (
	maxFrameBytes      = 4096
	maxFramesPerMinute = 120
	writeTimeout       = 5 * time.Second
)

// A socket is one gateway connection. It is written to under the Server's lock.
type socket struct {
	conn          *websocket.Conn
	version       string
	authenticated bool
	// resumable is one at the address for resuming. A dead one carries nothing either way, and a closing one has been told to go.
	resumable, dead, closing bool
	received                 []time.Time // in the last minute
}

// A closure ends a connection.
type closure struct {
	code  int
	blame string // as in a refusal
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	sock := &socket{conn: conn, version: r.URL.Query().Get("v"), resumable: strings.HasPrefix(r.URL.Path, resumePath)}
	// The client's answer to a close is read like any other.
	conn.SetCloseHandler(func(int, string) error { return nil })
	open := s.greet(sock, r.URL.Query().Get("encoding"))
	for open {
		_, frame, err := conn.ReadMessage()
		open = s.receive(sock, frame, err)
	}
}

func (s *Server) greet(sock *socket, encoding string) (open bool) {
	s.mu.Lock()
	defer s.unlockAndWake()
	s.sockets[sock] = true
	switch {
	case isClosed(s.stopped):
		s.hangUp(sock, 0)
	case sock.version != "9" && sock.version != "10":
		s.expel(sock, closure{closeBadVersion, fmt.Sprintf("version %q is not 9 or 10", sock.version)})
	case encoding != "json":
		s.expel(sock, closure{closeDecodeError, fmt.Sprintf("encoding %q is not json", encoding)})
	default:
		s.expectHeartbeat(sock)
		sock.send(opHello, fmt.Sprintf(`{"heartbeat_interval":%d}`, s.deadlines.heartbeat.Milliseconds()))
	}
	return s.sockets[sock]
}

func (s *Server) receive(sock *socket, frame []byte, err error) (open bool) {
	s.mu.Lock()
	defer s.unlockAndWake()
	netErr, _ := errors.AsType[net.Error](err)
	switch {
	case !s.sockets[sock]:
	case err != nil && sock.dead:
		s.hangUp(sock, 0)
	case err == nil && (sock.dead || sock.closing):
	case netErr != nil && netErr.Timeout():
		s.expel(sock, closure{closeTimedOut, "no heartbeat came in time"})
	case err != nil:
		if websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
			s.endSession(sock)
		}
		s.hangUp(sock, 0)
	default:
		if closed := s.handleFrame(sock, frame); closed != nil {
			s.expel(sock, *closed)
		}
	}
	return s.sockets[sock]
}

func (s *Server) handleFrame(sock *socket, raw []byte) *closure {
	var frame struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	sock.received = append(sock.received, time.Now())
	sock.received = slices.DeleteFunc(sock.received, func(at time.Time) bool { return time.Since(at) > time.Minute })
	switch {
	case len(sock.received) > maxFramesPerMinute:
		return &closure{closeRateLimited, "over 120 frames in a minute"}
	case len(raw) > maxFrameBytes:
		return &closure{closeDecodeError, "a frame is over 4096 bytes"}
	case json.Unmarshal(raw, &frame) != nil:
		return &closure{closeDecodeError, "a frame is not JSON"}
	}
	switch frame.Op {
	case opHeartbeat:
		if !isAbsent(frame.Data) && !isUnsigned(string(frame.Data)) {
			return &closure{closeDecodeError, "a heartbeat carries a sequence number or null"}
		}
		s.expectHeartbeat(sock)
		sock.send(opHeartbeatAck, "null")
	case opIdentify, opResume:
		return s.authenticate(sock, frame.Op, frame.Data)
	case opPresence:
		if !sock.authenticated {
			return &closure{closeNotAuthenticated, "a presence update came before Identify"}
		}
	default:
		return &closure{closeUnknownOpcode, fmt.Sprintf("opcode %d is not supported", frame.Op)}
	}
	return nil
}

func (s *Server) expectHeartbeat(sock *socket) {
	_ = sock.conn.SetReadDeadline(time.Now().Add(s.deadlines.heartbeat * 3 / 2)) // the next read reports a dead socket
}

func (sock *socket) send(op int, data string) {
	sock.write(fmt.Appendf(nil, `{"t":null,"s":null,"op":%d,"d":%s}`, op, data))
}

// write leaves errors to the reading side, which sees them too.
func (sock *socket) write(frame []byte) {
	if sock.dead || sock.closing {
		return
	}
	_ = sock.conn.SetWriteDeadline(time.Now().Add(writeTimeout))
	_ = sock.conn.WriteMessage(websocket.TextMessage, frame)
}

func (s *Server) expel(sock *socket, closed closure) {
	if closed.blame != "" {
		s.failf("gateway closed with %d: %s", closed.code, closed.blame)
	}
	s.hangUp(sock, closed.code)
}

func endsSession(code int) bool {
	return code == closeBadToken || code == closeBadSequence || code >= closeTimedOut
}

func (sock *socket) sendClose(code int) {
	_ = sock.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(writeTimeout))
}

func (s *Server) hangUp(sock *socket, code int) {
	if endsSession(code) {
		s.endSession(sock)
	}
	if code != 0 {
		sock.sendClose(code)
	}
	_ = sock.conn.Close()
	delete(s.sockets, sock)
}

// Drop closes the gateway connection with a close code, or for 0 without a close frame. After a code that allows it,
// the bot may resume and is sent what it missed, unless it answers with the code that ends its session.
func (s *Server) Drop(closeCode int) {
	s.mu.Lock()
	defer s.unlockAndWake()
	for sock := range s.sockets {
		if closeCode == 0 || endsSession(closeCode) {
			s.hangUp(sock, closeCode)
			continue
		}
		sock.sendClose(closeCode)
		sock.closing = true
	}
}

// CutLink leaves the connection open, and lets nothing through.
func (s *Server) CutLink() {
	s.mu.Lock()
	defer s.unlockAndWake()
	for sock := range s.sockets {
		sock.dead = true
		_ = sock.conn.SetReadDeadline(time.Time{})
	}
}

// SetHeartbeat gives the interval for later connections.
func (s *Server) SetHeartbeat(interval time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.deadlines.heartbeat = interval
}
