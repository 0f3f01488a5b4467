package discordtest

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"strings"
)

const (
	guildsIntent      = 1 << 0
	privilegedIntents = 1<<1 | 1<<8 | 1<<15 // members, presences, message content
	knownIntents      = 1<<17 - 1 | 1<<20 | 1<<21 | 1<<24 | 1<<25
)

// A session outlives its socket, so that a bot can resume it.
type session struct {
	id       string
	intents  int
	socket   *socket
	sequence int
	backlog  []event
}

type event struct {
	sequence int
	frame    []byte
}

// credentials is the body of an Identify or a Resume.
type credentials struct {
	Token      string    `json:"token"`
	Intents    *int      `json:"intents"`
	Properties *struct{} `json:"properties"`
	Shard      []int     `json:"shard"`
	SessionID  string    `json:"session_id"`
	Sequence   int       `json:"seq"`
}

// Identifies is how many times a bot has sent Identify, with or without success.
func (s *Server) Identifies() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.identifies
}

func (s *Server) connected() bool { return s.session != nil && s.sockets[s.session.socket] }

func (s *Server) endSession(sock *socket) {
	if s.session != nil && s.session.socket == sock {
		s.session = nil
	}
}

func (s *Server) authenticate(sock *socket, op int, data json.RawMessage) *closure {
	if op == opIdentify {
		s.identifies++
	}
	var given credentials
	switch err := json.Unmarshal(data, &given); {
	case err != nil:
		return &closure{closeDecodeError, err.Error()}
	case sock.authenticated:
		return &closure{closeAlreadyIdentified, "the connection already has a session"}
	case strings.TrimPrefix(given.Token, "Bot ") != Token:
		return &closure{code: closeBadToken}
	case op == opResume:
		return s.resume(sock, given)
	default:
		return s.identify(sock, given)
	}
}

func (s *Server) identify(sock *socket, given credentials) *closure {
	switch {
	case given.Properties == nil:
		return &closure{closeDecodeError, "Identify has no properties"}
	case given.Intents == nil || *given.Intents&^knownIntents != 0:
		return &closure{closeBadIntents, "the intents are missing or unknown"}
	case *given.Intents&privilegedIntents != 0:
		return &closure{closeDisallowedIntents, "privileged intents are not granted"}
	case given.Shard != nil && (len(given.Shard) != 2 || given.Shard[0] != 0 || given.Shard[1] != 1):
		return &closure{closeBadShard, "there is only shard 0 of 1"}
	}
	sock.authenticated = true
	s.session = &session{id: rand.Text(), intents: *given.Intents, socket: sock}
	s.dispatch("READY", s.ready(sock))
	for _, guild := range s.guilds {
		s.announce(guild)
	}
	return nil
}

func (s *Server) resume(sock *socket, given credentials) *closure {
	if s.session == nil || s.session.id != given.SessionID {
		sock.send(opInvalidSession, "false")
		return nil
	}
	if given.Sequence > s.session.sequence {
		return &closure{closeBadSequence, fmt.Sprintf("event %d has not been sent", given.Sequence)}
	}
	sock.authenticated, s.session.socket = true, sock
	for _, missed := range s.session.backlog {
		if missed.sequence > given.Sequence {
			sock.write(missed.frame)
		}
	}
	s.dispatch("RESUMED", []byte("{}"))
	return nil
}

// dispatch loses the event if there is no session, as Discord does.
func (s *Server) dispatch(name string, data []byte) {
	if s.session == nil {
		return
	}
	s.session.sequence++
	frame := fmt.Appendf(nil, `{"t":%q,"s":%d,"op":0,"d":%s}`, name, s.session.sequence, data)
	if name != "RESUMED" && !s.underLoad.Load() {
		s.session.backlog = append(s.session.backlog, event{s.session.sequence, frame})
	}
	if s.connected() {
		s.session.socket.write(frame)
	}
}
