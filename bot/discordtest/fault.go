package discordtest

import (
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A Fault slows or refuses the requests that it matches, attachment downloads included.
type Fault struct {
	Method     string // empty for any
	Path       string // a substring
	Status     int    // 0 lets the request through after Delay
	Code       int
	RetryAfter time.Duration
	Delay      time.Duration
	Times      int // 0 for until cleared
}

type injection struct {
	Fault
	hits    int
	cleared chan struct{}
}

// Inject starts a fault. Clearing it also releases the requests that it is delaying.
func (s *Server) Inject(f Fault) (clearFault func()) {
	injected := &injection{Fault: f, cleared: make(chan struct{})}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = append(s.faults, injected)
	return sync.OnceFunc(func() { close(injected.cleared) })
}

// ExpectCrashes stops a missing or late answer from failing the test.
func (s *Server) ExpectCrashes() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.crashing = true
}

// RevokeToken drops the connection, and refuses the token from then on.
func (s *Server) RevokeToken() {
	s.Inject(Fault{Path: "/gateway/bot", Status: http.StatusUnauthorized})
	s.mu.Lock()
	s.revoked = true
	s.mu.Unlock()
	s.Drop(closeBadToken)
}

// Stall leaves the next Identify unanswered.
func (s *Server) Stall() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stalls++
}

// SkewHostClock dates the responses as if the clock of the bot's machine were so far ahead of Discord's.
func (s *Server) SkewHostClock(ahead time.Duration) { s.skew.Store(int64(-ahead)) }

// SpendIdentifies counts some against the day's thousand.
func (s *Server) SpendIdentifies(count int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.identifies += count
}

func (f *injection) matches(r *http.Request) bool {
	return !isClosed(f.cleared) && (f.Times == 0 || f.hits < f.Times) &&
		(f.Method == "" || f.Method == r.Method) && strings.Contains(r.URL.Path, f.Path)
}

// interfere applies the first matching fault, and reports whether that answered the request.
func (s *Server) interfere(w http.ResponseWriter, r *http.Request) bool {
	fault := s.takeFault(r)
	if fault == nil {
		return false
	}
	select {
	case <-time.After(fault.Delay):
	case <-fault.cleared:
	case <-s.stopped:
	}
	if fault.Status == 0 {
		return false
	}
	refused := refuse(fault.Status, fault.Code, http.StatusText(fault.Status))
	if fault.Status == http.StatusTooManyRequests {
		seconds := fault.RetryAfter.Seconds()
		refused.RetryAfter, refused.Global = &seconds, new(false)
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(seconds))))
		w.Header().Set("X-Ratelimit-Scope", "user")
	}
	writeJSON(w, fault.Status, encode(refused))
	return true
}

func (s *Server) takeFault(r *http.Request) *injection {
	s.mu.Lock()
	defer s.unlockAndWake()
	at := slices.IndexFunc(s.faults, func(f *injection) bool { return f.matches(r) })
	if at < 0 {
		return nil
	}
	if i := s.interactions[r.PathValue("token")]; i != nil {
		i.excused = true
	}
	s.faults[at].hits++
	return s.faults[at]
}
