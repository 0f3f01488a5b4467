package discordtest

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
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

func (s *Server) attached(own *session) bool {
	return own != nil && s.sockets[own.socket] && !own.socket.dead && !own.socket.closing
}

func (s *Server) connected() bool {
	return !slices.ContainsFunc(s.sessions, func(own *session) bool { return !s.attached(own) })
}

func (s *Server) endSession(sock *socket) {
	for shard, own := range s.sessions {
		if own != nil && own.socket == sock {
			s.sessions[shard] = nil
		}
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
	case s.revoked || strings.TrimPrefix(given.Token, "Bot ") != Token:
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
	}
	shard, closed := s.admit(given.Shard)
	if closed != nil {
		return closed
	}
	if s.stalls > 0 {
		s.stalls--
		return nil
	}
	sock.authenticated = true
	s.sessions[shard] = &session{id: rand.Text(), intents: *given.Intents, socket: sock}
	guilds := slices.DeleteFunc(slices.Clone(s.guilds), func(guild string) bool { return s.shardOf(guild) != shard })
	s.dispatch(s.sessions[shard], "READY", s.ready(s.sessions[shard], guilds))
	for _, guild := range guilds {
		s.announce(guild)
	}
	return nil
}

func (s *Server) resume(sock *socket, given credentials) *closure {
	shard := slices.IndexFunc(s.sessions, func(own *session) bool { return own != nil && own.id == given.SessionID })
	if shard < 0 || !sock.resumable {
		sock.send(opInvalidSession, "false")
		return nil
	}
	own := s.sessions[shard]
	if given.Sequence > own.sequence {
		return &closure{closeBadSequence, fmt.Sprintf("event %d has not been sent", given.Sequence)}
	}
	sock.authenticated, own.socket = true, sock
	for _, missed := range own.backlog {
		if missed.sequence > given.Sequence {
			sock.write(missed.frame)
		}
	}
	s.dispatch(own, "RESUMED", []byte("{}"))
	return nil
}

// dispatch loses the event if there is no session, as Discord does.
func (s *Server) dispatch(to *session, name string, data []byte) {
	if to == nil {
		return
	}
	to.sequence++
	frame := fmt.Appendf(nil, `{"t":%q,"s":%d,"op":0,"d":%s}`, name, to.sequence, data)
	if name != "RESUMED" && !s.underLoad.Load() {
		to.backlog = append(to.backlog, event{to.sequence, frame})
	}
	if s.attached(to) {
		to.socket.write(frame)
	}
}
