package discordtest

import (
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	maxCallsInASecond = 50
	// bucketSize is how many calls a channel's route, or an interaction's webhook, takes in one window.
	bucketSize = 5
	// inFlight allows for calls that had left before the bot heard of a global limit.
	inFlight = 300 * time.Millisecond
)

// Limits are Discord's on the rate of calls.
type limits struct {
	window  time.Duration
	buckets map[string]*bucket
	// recent are the bot's own calls of the last second.
	recent []time.Time
}

type bucket struct {
	used  int
	reset time.Time
}

// LimitRates turns on the global limit, and a bucket of five calls in each window for every channel and every interaction.
// Discord's own windows are some two to five seconds. A bot that runs into a limit that it was told of fails the test.
func (s *Server) LimitRates(window time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.limits = &limits{window: window, buckets: map[string]*bucket{}}
}

func (s *Server) pauseAll(wait time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pausedAt, s.pausedUntil = time.Now(), time.Now().Add(wait)
}

// limit counts a call, and reports whether it has been answered with a 429.
func (s *Server) limit(w http.ResponseWriter, r *http.Request, rt route) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := time.Now()
	refuse := func(blame string, limit Fault) bool {
		if blame != "" {
			s.reportRefusal(r, rateLimited.because("%s", blame))
		}
		writeRateLimit(w, rateLimited, limit)
		return true
	}
	if rt.auth && now.Before(s.pausedUntil) {
		blame := ""
		if now.Sub(s.pausedAt) > inFlight+time.Duration(s.latency.Load()) {
			blame = "a global rate limit is in force"
		}
		return refuse(blame, Fault{RetryAfter: s.pausedUntil.Sub(now), Global: true})
	}
	if s.limits == nil {
		return false
	}
	if rt.auth && !s.limits.admitGlobally(now) {
		return refuse("over 50 calls in a second", Fault{RetryAfter: time.Second, Global: true})
	}
	own := s.limits.bucketOf(r, rt, now)
	if own == nil {
		return false
	}
	own.used++
	w.Header().Set("X-Ratelimit-Limit", strconv.Itoa(bucketSize))
	w.Header().Set("X-Ratelimit-Remaining", strconv.Itoa(max(0, bucketSize-own.used)))
	w.Header().Set("X-Ratelimit-Reset-After", strconv.FormatFloat(own.reset.Sub(now).Seconds()+0.001, 'f', 3, 64))
	return own.used > bucketSize && refuse("the bucket was empty", Fault{RetryAfter: own.reset.Sub(now)})
}

func (l *limits) admitGlobally(now time.Time) bool {
	l.recent = slices.DeleteFunc(l.recent, func(at time.Time) bool { return now.Sub(at) >= time.Second })
	l.recent = append(l.recent, now)
	return len(l.recent) <= maxCallsInASecond
}

// bucketOf is nil for a route that has none.
func (l *limits) bucketOf(r *http.Request, rt route, now time.Time) *bucket {
	var key string
	switch {
	case strings.HasPrefix(rt.path, "/webhooks/"):
		key = r.PathValue("token")
	case strings.HasPrefix(rt.path, "/channels/"):
		key = rt.method + r.PathValue("channel")
	default:
		return nil
	}
	if own := l.buckets[key]; own == nil || !now.Before(own.reset) {
		l.buckets[key] = &bucket{reset: now.Add(l.window)}
	}
	return l.buckets[key]
}

// writeRateLimit gives a global one no X-RateLimit-Reset-After, as Discord does not.
func writeRateLimit(w http.ResponseWriter, refused refusal, limit Fault) {
	seconds := limit.RetryAfter.Seconds()
	w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(seconds))))
	if limit.NotJSON {
		http.Error(w, "<html>error code: 1015</html>", http.StatusTooManyRequests)
		return
	}
	w.Header().Set("X-Ratelimit-Scope", "user")
	if limit.Global {
		w.Header().Set("X-Ratelimit-Scope", "global")
		w.Header().Set("X-Ratelimit-Global", "true")
	}
	refused.RetryAfter, refused.Global = &seconds, &limit.Global
	writeJSON(w, http.StatusTooManyRequests, encode(refused))
}
