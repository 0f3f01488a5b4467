package bot

import (
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// doubtfulAge leaves too little of Discord's three seconds to trust that an answer would still count.
const doubtfulAge = 1500 * time.Millisecond

// timeOf is when Discord made an id.
func timeOf(id string) time.Time {
	// An id that is no number reads as very old, and Discord is then asked.
	made, _ := discordgo.SnowflakeTimestamp(id)
	return made
}

// Ages tell how old an interaction is from its lag, which is how far its id's time is behind the clock.
// No clock is exact, so a lag counts only beyond that of a fresh one.
type ages struct {
	mu    sync.Mutex
	fresh time.Duration
}

func (a *ages) of(lag time.Duration) time.Duration {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.fresh = min(a.fresh, lag)
	return lag - a.fresh
}

// wasFresh is for a lag that seemed too long, though Discord was still waiting.
func (a *ages) wasFresh(lag time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.fresh = lag
}
