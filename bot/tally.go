package bot

import (
	"sync"
	"time"

	"lawspeaker/commands"
)

// A UserLimit is how many interactions one user may have in a minute. Zero is any number.
type UserLimit struct{ InOneServer, InAllServers int }

// A tally counts each user's interactions in the present minute. Starting afresh each minute keeps it small.
type tally struct {
	limit UserLimit

	mu     sync.Mutex
	minute time.Time
	// counts has a user's sum over all servers under a caller without a server.
	counts map[commands.Caller]int
}

// count takes one more interaction. If that is one too many, it says how long the caller must wait instead.
func (t *tally) count(caller commands.Caller, now time.Time) (wait time.Duration) {
	if t.limit == (UserLimit{}) {
		return 0
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if now.Sub(t.minute) >= time.Minute {
		t.minute, t.counts = now, map[commands.Caller]int{}
	}
	anywhere := commands.Caller{User: caller.User}
	if t.reached(caller, t.limit.InOneServer) || t.reached(anywhere, t.limit.InAllServers) {
		return t.minute.Add(time.Minute).Sub(now)
	}
	t.counts[caller]++
	t.counts[anywhere]++
	return 0
}

func (t *tally) reached(caller commands.Caller, most int) bool {
	return most > 0 && t.counts[caller] >= most
}
