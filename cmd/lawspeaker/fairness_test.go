package main

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

// These tests go by the order in which work is done, and not by how long it takes.

// twoServers gives the GMs of two servers of one bot. The busy one may be answered late, or turned away.
func twoServers(t *testing.T) (busy, quiet *commandtest.Mirror, bot *process) {
	t.Helper()
	busy, bot = runningTable(t, "")
	quiet = commandtest.Seat(t, busy.Server, "gm")
	quiet.Caller.Guild = "quiet"
	quiet.Do("/campaign sample", "Priscus")
	busy.ExpectCrashes()
	return busy, quiet, bot
}

// flood sends a line many times at once, and counts the answers as they come.
func flood(from *commandtest.Mirror, line string, times int, sending *sync.WaitGroup) *atomic.Int64 {
	var started sync.WaitGroup
	answered := new(atomic.Int64)
	for range times {
		started.Add(1)
		sending.Go(func() {
			own := *from
			started.Done()
			if _, err := own.Send(line); err == nil {
				answered.Add(1)
			}
		})
	}
	started.Wait()
	return answered
}

func TestABusyServersChangesWaitBehindEachOther(t *testing.T) {
	busy, quiet, bot := twoServers(t)
	requireNoWaitBehind(t, bot, busy, quiet)
}

func TestABusyUsersChangesWaitBehindEachOther(t *testing.T) {
	busy, _, bot := twoServers(t)
	ann := commandtest.Seat(t, busy.Server, "ann")
	ann.Do("/character claim Zenobia", "Zenobia")
	requireNoWaitBehind(t, bot, busy, ann)
}

func requireNoWaitBehind(t *testing.T, bot *process, busy, quiet *commandtest.Mirror) {
	t.Helper()
	const changes = 120
	var sending sync.WaitGroup
	// The database is held while the flood arrives. Events come in order, so an answer shows that the bot has those before it.
	behind(t, bot.Dir, func(store *storage.Store) {
		err := store.Write(t.Context(), "", func(*storage.Tx) error {
			flood(busy, "/character set silver +1", changes, &sending)
			quiet.Do("/character list", "Priscus")
			flood(quiet, "/roll 1d6", 1, &sending)
			quiet.Do("/character list", "Priscus")
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	})
	sending.Wait()
	if rolls := ask(t, bot.Dir, `SELECT count(*) FROM journal WHERE command = 'roll'`); rolls != 1 {
		t.Fatalf("the quiet one's roll was stored %d times", rolls)
	}
	ahead := ask(t, bot.Dir, `SELECT count(*) FROM journal WHERE command = 'character set'
		AND id < (SELECT min(id) FROM journal WHERE command = 'roll')`)
	if ahead > changes/2 {
		t.Errorf("the quiet one waited behind %d of %d changes", ahead, changes)
	}
}

func TestABusyServersForecastsWaitBehindEachOther(t *testing.T) {
	forecasts := 20 * runtime.GOMAXPROCS(0)
	busy, quiet, _ := twoServers(t)
	for _, line := range []string{"/combat start", "/combat join everyone:true", "/combat add ork count:4"} {
		busy.Do(line, "")
	}
	// The first chart loads its font.
	quiet.Do("/odds 1d6", "averages")
	var sending sync.WaitGroup
	defer sending.Wait()
	answered := flood(busy, "/combat forecast fights:300", forecasts, &sending)
	// This reads after the forecasts have, so they all wait for their slow part by now.
	busy.Do("/character list", "Priscus")
	before := answered.Load()
	quiet.Do("/odds 2d6", "averages")
	if ahead := answered.Load() - before; ahead > int64(forecasts*3/4) {
		t.Errorf("the quiet server waited behind %d of %d forecasts", ahead, forecasts)
	}
}

func TestOnePersonsStalledUploadsHoldUpNobody(t *testing.T) {
	busy, quiet, _ := twoServers(t)
	const uploads = 12
	slow := commandtest.WriteFile(t, "slow.toml", `name = "Slow"`)
	release := busy.Inject(discordtest.Fault{Path: "/slow.toml", Delay: longPatience})
	var sending sync.WaitGroup
	defer sending.Wait()
	defer release()
	answered := flood(commandtest.Seat(t, busy.Server, "stranger"), "/character import "+slow, uploads, &sending)
	busy.WaitFor("their deferrals", commandtest.Patience, func() bool { return len(busy.Messages("home", "table")) > uploads })
	for _, other := range []*commandtest.Mirror{busy, quiet} {
		other.Do("/character import ../../examples/priscus.toml name:Twin", "Twin")
	}
	if answered.Load() > 0 {
		t.Error("the others waited for a stalled upload to time out")
	}
}
