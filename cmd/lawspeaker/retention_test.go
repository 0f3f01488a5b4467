package main

import (
	"net/http"
	"syscall"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
)

// age moves back every time by which old data is judged, as if so long had passed.
func age(t *testing.T, folder string, by time.Duration) {
	t.Helper()
	tamper(t, folder, `UPDATE journal SET at = at - ?`, by.Milliseconds())
	tamper(t, folder, `UPDATE servers SET left_at = left_at - ?`, by.Milliseconds())
}

// rowsOf counts a server's rows in every table.
func rowsOf(t *testing.T, folder, server string) (rows int64) {
	t.Helper()
	for _, table := range []string{"servers", "people", "documents", "sequences", "journal", "touches", "jobs", "outbox", "trackers"} {
		rows += ask(t, folder, `SELECT count(*) FROM `+table+` WHERE server = ?`, server)
	}
	return rows
}

func TestAServersDataGoesThirtyDaysAfterRemovalOnly(t *testing.T) {
	gm, bot := runningTable(t, "")
	for _, guild := range []string{"removed", "returned", "missed"} {
		gm.Caller.Guild = guild
		gm.Do("/campaign sample", "Priscus")
		gm.Do("/combat start", "fight")
	}
	awaitNews := func(news, guild string) { bot.awaitLog(t, news+`" server=`+gm.ID(guild)) }
	gm.Outage("home")
	gm.Remove("removed")
	gm.Remove("returned")
	awaitNews("no longer in a server", "removed")
	awaitNews("no longer in a server", "returned")

	age(t, bot.Dir, 30*24*time.Hour-time.Hour)
	gm.Invite("returned")
	awaitNews("back in a server", "returned")
	bot.stop(t, syscall.SIGTERM)
	gm.WaitGone()
	if rowsOf(t, bot.Dir, gm.ID("removed")) == 0 {
		t.Fatal("the data went an hour early")
	}
	if ask(t, bot.Dir, `SELECT count(left_at) FROM servers WHERE server = ?`, gm.ID("home")) > 0 {
		t.Error("an outage was taken for a removal")
	}

	// This removal comes while the bot is down, so only the next READY shows it. The outage goes on.
	gm.Remove("missed")
	age(t, bot.Dir, time.Hour)
	bot = startBot(t, gm.Server, bot.Dir)
	awaitNews("no longer in a server", "missed")
	eventually(t, "the deletion", func() bool { return rowsOf(t, bot.Dir, gm.ID("removed")) == 0 })
	if counting := ask(t, bot.Dir, `SELECT count(left_at) FROM servers`); counting != 1 {
		t.Errorf("the days are being counted for %d servers, want only the one that was missed", counting)
	}
	for _, gm.Caller.Guild = range []string{"home", "returned", "missed"} {
		gm.Invite(gm.Caller.Guild)
		gm.Do("/character list", "Priscus")
	}
	gm.Invite("removed")
	gm.Caller.Guild = "removed"
	gm.Do("/roll hide", "no campaign")
}

func TestAClockThatJumpsAheadDeletesAndEndsNothing(t *testing.T) {
	const month = 31 * 24 * time.Hour
	gm, bot := runningTable(t, "")
	// From here on the machine's clock is a month ahead of all that is stored.
	gm.SkewHostClock(month)
	// The first command seems a month old, so its result follows a deferral.
	gm.Do("/roll 1d6", "Done.")
	bot.awaitLog(t, "clock is wrong")
	gm.Do("/session schedule when:daily "+time.Now().UTC().Add(12*time.Hour).Format("3:04pm")+" timezone:UTC", "Daily")
	gm.Do("/session start", "Session 1")
	for _, guild := range []string{"removed", "second", "third"} {
		gm.Caller.Guild = guild
		gm.Do("/roll 1d6", "1d6")
	}
	remove := func(guild string) {
		gm.Remove(guild)
		bot.awaitLog(t, `no longer in a server" server=`+gm.ID(guild))
	}
	remove("removed")
	bot.stop(t, syscall.SIGTERM)
	gm.WaitGone()

	// When the second round of upkeep speaks, the first is over.
	bot = startBot(t, gm.Server, bot.Dir)
	remove("second")
	remove("third")
	if loose := ask(t, bot.Dir, `SELECT count(*) FROM journal WHERE campaign = 0`); loose != 3 {
		t.Errorf("%d of 3 entries are left to guard against a replay", loose)
	}
	if ask(t, bot.Dir, `SELECT count(*) FROM servers WHERE server = ?`, gm.ID("removed")) == 0 {
		t.Error("the removed server's data went at once")
	}
	gm.Caller.Guild = "home"
	gm.Do("/session status", "Session 1 is open")

	// The month now passes at Discord too. Any answer tells the bot so, but a roll would keep the session open.
	gm.SkewHostClock(0)
	eventually(t, "the deletion", func() bool {
		// A slow answer to an earlier call can still bring the old date, so one new answer may not be the last.
		gm.Do("/help", "Lawspeaker")
		time.Sleep(time.Second)
		return rowsOf(t, bot.Dir, gm.ID("removed")) == 0
	})
	gm.AwaitPosted("Session 1 has ended", longPatience)
}

func TestAResultOutsideACampaignIsNotKeptForAGM(t *testing.T) {
	discord, folder := rig(t, "")
	bot := startBot(t, discord, folder)
	discord.Inject(discordtest.Fault{Path: "/callback", Status: http.StatusBadGateway, Times: 1})
	discord.Inject(discordtest.Fault{Path: "/channels/", Status: http.StatusForbidden, Code: 50013})
	if _, err := commandtest.Seat(t, discord, "ann").Send("/roll 1d6"); err == nil {
		t.Fatal("the reply got through")
	}
	// By then the result has been queued as a post.
	bot.awaitLog(t, "an interaction was not answered")
	eventually(t, "the post to be dropped", func() bool { return ask(t, folder, `SELECT count(*) FROM outbox`) == 0 })
}
