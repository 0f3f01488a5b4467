package bot

import (
	"sync"
	"time"

	"lawspeaker/rules/table"
)

// A tally counts each member's interactions in the present minute. Starting afresh each minute keeps it small.
type tally struct {
	// most is 0 for no limit.
	most int

	mu     sync.Mutex
	minute time.Time
	counts map[member]int
}

type member struct {
	server string
	user   table.UserID
}

func (t *tally) allows(who member, now time.Time) bool {
	if t.most == 0 {
		return true
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if now.Sub(t.minute) >= time.Minute {
		t.minute, t.counts = now, map[member]int{}
	}
	t.counts[who]++
	return t.counts[who] <= t.most
}
