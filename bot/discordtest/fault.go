package discordtest

import (
	"net/http"
	"slices"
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
	// Global makes a 429 hold for all of the bot's own calls. NotJSON makes it the page of a firewall, which is global too.
	Global, NotJSON bool
	Delay           time.Duration
	Times           int // 0 for until cleared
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

// Hindered is how many requests have met a fault.
func (s *Server) Hindered() (hits int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, fault := range s.faults {
		hits += fault.hits
	}
	return hits
}

// ForgetNonces makes Discord's memory of them, for which it gives no figure, as short as can be.
func (s *Server) ForgetNonces() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.forgetful = true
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

// SkewHostClock dates responses and ids as if the clock of the bot's machine were so far ahead of Discord's.
func (s *Server) SkewHostClock(ahead time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.skew.Store(int64(-ahead))
	s.lastID = 0
}

// SetLatency makes every call take so long.
func (s *Server) SetLatency(roundTrip time.Duration) { s.latency.Store(int64(roundTrip)) }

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
	if fault.Status != http.StatusTooManyRequests {
		writeJSON(w, fault.Status, encode(refused))
		return true
	}
	if fault.Global || fault.NotJSON {
		s.pauseAll(fault.RetryAfter)
	}
	writeRateLimit(w, refused, fault.Fault)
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
