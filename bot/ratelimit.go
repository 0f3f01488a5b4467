package bot

import (
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"sync"
	"time"

	"lawspeaker/commands"
)

// unstatedWait is for a 429 that does not say how long.
const unstatedWait = 5 * time.Second

// A rateLimit is a 429.
type rateLimit struct {
	Seconds float64 `json:"retry_after"`
	Global  bool    `json:"global"`
}

// readRateLimit takes one that is not JSON to be global. It comes from the network in front of Discord, and is about the host.
func readRateLimit(response *http.Response) *rateLimit {
	defer func() { _ = response.Body.Close() }()
	var limit rateLimit
	notJSON := json.NewDecoder(io.LimitReader(response.Body, 1<<16)).Decode(&limit) != nil
	limit.Global = limit.Global || notJSON || response.Header.Get("X-Ratelimit-Global") != ""
	if limit.Seconds <= 0 {
		limit.Seconds, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	}
	return &limit
}

func (l *rateLimit) wait() time.Duration {
	if l.Seconds <= 0 {
		return unstatedWait
	}
	return time.Duration(l.Seconds * float64(time.Second))
}

func (l *rateLimit) Error() string { return "Discord's rate limit: " + l.Unwrap().Error() }

func (l *rateLimit) Unwrap() error { return &commands.LaterError{Wait: l.wait()} }

// A pause holds back every call but an interaction's answers, while a global limit lasts.
type pause struct {
	mu    sync.Mutex
	until time.Time
}

// note returns the limit.
func (p *pause) note(limit *rateLimit) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if limit.Global && limit.wait() > time.Until(p.until) {
		p.until = time.Now().Add(limit.wait())
	}
	return limit
}

func (p *pause) left() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	return time.Until(p.until)
}
