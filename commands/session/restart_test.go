package session_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

// A host is one database, on which the bot is started anew for every visit.
type host struct {
	*testing.T
	path  string
	posts []string
}

func newHost(t *testing.T, lines ...string) *host {
	t.Helper()
	h := &host{T: t, path: filepath.Join(t.TempDir(), "host.db")}
	h.runAt("2027-03-22T12:00:00Z", append([]string{"/campaign sample", ":as ann", "/character claim Zenobia", ":as gm"}, lines...)...)
	return h
}

// runAt starts the bot with its clock at a time, which may be an earlier one, and lets it catch up twice.
func (h *host) runAt(now string, lines ...string) {
	h.Run(now, func(t *testing.T) {
		world := commandtest.WorldAt(t, h.path, storage.Terminal)
		world.Check(world.Store.SkipSyncs())
		at, err := time.Parse(time.RFC3339, now)
		world.Check(err)
		world.Clock = func() time.Time { return at }
		player := world.Player()
		for _, line := range append(lines, "/session status", "/session status") {
			world.Check(world.RunDue(t.Context(), 1))
			h.posts = append(h.posts, player.Must(line).Posts...)
		}
	})
}

func (h *host) want(counts map[string]int) {
	h.Helper()
	all := strings.Join(h.posts, "\n")
	for text, want := range counts {
		if got := strings.Count(all, text); got != want {
			h.Errorf("%q was posted %d times, want %d:\n%s", text, got, want, all)
		}
	}
}

// London's clocks skip from 01:00 to 02:00 on 28 March 2027, and repeat that hour on 31 October.
func TestEachMomentComesOnceAcrossRestartsAndClockChanges(t *testing.T) {
	t.Parallel()
	for _, date := range []string{"2027-03-28", "2027-10-31"} {
		h := newHost(t, "/session schedule when:"+date+" 05:00 starts:01:30 timezone:London")
		midnight, err := time.Parse(time.DateOnly, date)
		if err != nil {
			t.Fatal(err)
		}
		// Hours from midnight. The host's own clock is put back after each moment.
		for _, hour := range []int{-73, -70, -73, -70, -25, -22, -25, -22, 0, 1, 2, 0, 2, 3} {
			h.runAt(midnight.Add(time.Duration(hour) * time.Hour).Format(time.RFC3339))
		}
		h.want(map[string]int{"No answer yet": 1, "A reminder": 1, "has begun": 1, "how much game time": 1, "invitation is closed": 1})
	}
}

func TestWhatWasMissedWhileTheBotWasDown(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/session schedule when:Fridays 7-10pm timezone:UTC")
	h.runAt("2027-03-26T12:00:00Z")
	h.runAt("2027-03-26T13:00:00Z")
	h.want(map[string]int{"No answer yet": 1, "A reminder": 0})
	h.runAt("2027-04-03T12:00:00Z")
	h.want(map[string]int{"has begun": 0})
	h.runAt("2027-04-09T20:00:00Z")
	h.want(map[string]int{"No answer yet": 1, "A reminder": 0, "Session 1 has begun": 1})
}

func TestAnUndoneStartDoesNotComeAgain(t *testing.T) {
	t.Parallel()
	// The campaign, the claim and the schedule are the first three entries.
	h := newHost(t, "/session schedule when:Fridays 7-10pm timezone:UTC")
	h.runAt("2027-03-26T19:00:00Z", "/undo entry:4")
	h.runAt("2027-03-26T20:00:00Z", "/session start")
	h.want(map[string]int{"has begun": 1})
}

func TestACallByPostIsRolledOnceAcrossRestarts(t *testing.T) {
	t.Parallel()
	h := newHost(t, "/campaign settings play_by_post:true", "/call for what:listen")
	for _, now := range []string{"23T11", "23T12", "23T11", "23T13", "24T11", "24T12", "24T11", "24T13", "30T12"} {
		h.runAt("2027-03-" + now + ":00:00Z")
	}
	h.want(map[string]int{"A reminder": 1, "Time is up": 1})
}
