package bot

import (
	"maps"
	"sync"
	"time"
)

// upkeepInterval is how often old data is looked for when no server has come or gone.
const upkeepInterval = time.Hour

// The roster is the servers that the bot is in, those in an outage included.
type roster struct {
	mu      sync.Mutex
	present map[string]bool
	// settled is when the database last agreed with it, or zero if it has changed since.
	settled time.Time
}

// replace takes a shard's whole list, which alone tells of a removal while the bot was down.
func (r *roster) replace(own shard, guilds []guild) {
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.present, func(server string, _ bool) bool { return own.holds(server) })
	for _, each := range guilds {
		r.present[each.ID] = true
	}
	r.settled = time.Time{}
}

func (r *roster) note(server string, present bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.present[server] != present {
		r.settled = time.Time{}
	}
	if present {
		r.present[server] = true
	} else {
		delete(r.present, server)
	}
}

func (r *roster) has(server string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.present[server]
}

// due reports whether it is time for upkeep, and takes it as done.
func (r *roster) due(now time.Time) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	due := now.Sub(r.settled) >= upkeepInterval
	if due {
		r.settled = now
	}
	return due
}
