package bot

import (
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// clockTolerance is how far the host's clock may be from Discord's, and still be believed.
	clockTolerance = time.Minute
	// dateSlack keeps the time from wavering, since a response's date is in whole seconds and arrives late.
	dateSlack = 15 * time.Second
)

// A Clock is the host's for as long as that agrees with Discord's, and otherwise Discord's.
// A wrong clock would end sessions early, and delete data and backups that only seem old.
type Clock struct {
	log    *slog.Logger
	latest atomic.Pointer[reading]
	// hostWrong is what the log last said.
	hostWrong atomic.Bool

	checked     chan struct{}
	markChecked func()
}

// A reading is Discord's time at one moment. What has passed since is measured by the monotonic clock, which never jumps.
type reading struct{ discord, host time.Time }

func (r *reading) at(host time.Time) time.Time { return r.discord.Add(host.Sub(r.host)) }

// NewClock returns one that Run keeps right.
func NewClock(log *slog.Logger) *Clock {
	checked := make(chan struct{})
	return &Clock{log: log, checked: checked, markChecked: sync.OnceFunc(func() { close(checked) })}
}

// Checked is closed once Discord has answered. Until then, Now can only trust the host.
func (c *Clock) Checked() <-chan struct{} { return c.checked }

// Now is the time.
func (c *Clock) Now() time.Time {
	host := time.Now()
	if discord := c.discordAt(host); host.Sub(discord).Abs() > clockTolerance {
		return discord
	}
	return host
}

// discordAt is Discord's time at a moment of the host's, as far as it is known.
func (c *Clock) discordAt(host time.Time) time.Time {
	if latest := c.latest.Load(); latest != nil {
		return latest.at(host)
	}
	return host
}

// check reads the date of one of Discord's responses.
func (c *Clock) check(response *http.Response) {
	defer c.markChecked()
	discord, err := http.ParseTime(response.Header.Get("Date"))
	if err != nil {
		return
	}
	host, latest := time.Now(), c.latest.Load()
	if latest == nil || latest.at(host).Sub(discord).Abs() > dateSlack {
		latest = &reading{discord: discord, host: host}
		c.latest.Store(latest)
	}
	ahead := host.Sub(latest.at(host))
	wrong := ahead.Abs() > clockTolerance
	if wasWrong := c.hostWrong.Swap(wrong); wrong && !wasWrong {
		c.log.Warn("this machine's clock is wrong, so the bot goes by Discord's", "ahead_by", ahead.Round(time.Second))
	}
}
