// Package discordtest is a strict stand-in for Discord's gateway and REST API.
//
// A test starts one, points a bot at its URL and plays the users. Whatever Discord would reject
// gets Discord's status and error code, and fails the test. Errors that the test injected, or that
// no bot could foresee, are answered in the same way but do not fail it.
//
// If DISCORD_OPENAPI names a copy of Discord's OpenAPI description, request bodies are checked
// against that too. If DISCORD_BUILDERS names a folder where npm has installed @discordjs/builders, so are their components.
package discordtest

import (
	"crypto/rand"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Token is the only bot token that the stand-in accepts.
const Token = "stand-in.bot.token"

// T is the part of *testing.T and *testing.B that the stand-in reports to.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Cleanup(func())
}

type deadlines struct {
	respond   time.Duration // for an interaction's first response
	fill      time.Duration // after a deferral; Discord allows longer, but a test cannot wait
	token     time.Duration // for follow-ups and edits
	heartbeat time.Duration
}

// Server is a running stand-in. Its methods may be called from several goroutines.
type Server struct {
	t         T
	http      *httptest.Server
	deadlines deadlines
	schemas   schemas
	builders  *builders
	secret    string // pads interaction tokens to Discord's length
	underLoad atomic.Bool
	skew      atomic.Int64 // of the dates of responses and ids, as a time.Duration
	latency   atomic.Int64 // of every call, as a time.Duration
	stopped   chan struct{}

	mu             sync.Mutex
	changed        chan struct{} // nil while nobody waits
	lastID         uint64
	names          map[string]string // by id
	guilds         []string
	joined         map[string]time.Time // by guild, and zero once removed
	places         map[place]*channel
	channels       map[string]*channel     // by id
	messages       map[string]*message     // by id
	nonces         map[string]*message     // by nonce
	downloads      map[string][]byte       // by attachment id
	interactions   map[string]*interaction // by token
	commands       []command
	registrations  int
	scheduled      []ScheduledEvent
	guildLists     map[string]*guildList // by guild id
	everRegistered map[mentioned]bool
	installs       []int
	strangers      map[string]bool // guilds that have not added the bot
	limits         *limits         // nil while there are none
	pausedUntil    time.Time       // by a global rate limit
	pausedAt       time.Time
	faults         []*injection
	sockets        map[*socket]bool
	sessions       []*session // each shard's latest, or nil if it cannot be resumed
	identifiedAt   time.Time
	forgetful      bool // of nonces
	revoked        bool
	crashing       bool
	stalls         int // identifies that will get no answer
	identifies     int
}

// Start runs a stand-in on 127.0.0.1 until the test ends.
func Start(t T) *Server {
	t.Helper()
	return start(t, deadlines{
		respond:   3 * time.Second,
		fill:      15 * time.Second,
		token:     15 * time.Minute,
		heartbeat: 41250 * time.Millisecond,
	})
}

func start(t T, limits deadlines) *Server {
	t.Helper()
	// Compiling on the first request would eat into the bot's three seconds.
	compiled, err := openAPISchemas()
	if err != nil {
		t.Fatalf("discordtest: %v", err)
	}
	node, err := runningBuilders()
	if err != nil {
		t.Fatalf("discordtest: %v", err)
	}
	s := &Server{
		t:              t,
		deadlines:      limits,
		schemas:        compiled,
		builders:       node,
		secret:         strings.Repeat(rand.Text(), 5),
		stopped:        make(chan struct{}),
		names:          map[string]string{},
		places:         map[place]*channel{},
		channels:       map[string]*channel{},
		messages:       map[string]*message{},
		nonces:         map[string]*message{},
		downloads:      map[string][]byte{},
		interactions:   map[string]*interaction{},
		guildLists:     map[string]*guildList{},
		everRegistered: map[mentioned]bool{},
		installs:       []int{guildInstall, userInstall},
		joined:         map[string]time.Time{},
		strangers:      map[string]bool{},
		sockets:        map[*socket]bool{},
		sessions:       make([]*session, 1),
	}
	s.remember(botName)
	s.http = httptest.NewUnstartedServer(s.routes())
	s.http.Start()
	t.Cleanup(s.stop)
	return s
}

// URL is the address to use in place of https://discord.com.
func (s *Server) URL() string { return s.http.URL }

// BeginLoad makes the stand-in cheap enough to share a machine with a bot that is being measured.
// From here on it skips the outside opinions and forgets each interaction, with its event and its
// message, once answered. Every other check stays on.
func (s *Server) BeginLoad() { s.underLoad.Store(true) }

func (s *Server) stop() {
	s.mu.Lock()
	close(s.stopped)
	for conn := range s.sockets {
		s.hangUp(conn, 0)
	}
	s.mu.Unlock()
	s.http.CloseClientConnections()
	s.http.Close()
}

// failf needs the lock, so that nothing is reported to a test that has ended.
func (s *Server) failf(format string, args ...any) {
	if !isClosed(s.stopped) {
		s.t.Errorf("discordtest: "+format, args...)
	}
}
