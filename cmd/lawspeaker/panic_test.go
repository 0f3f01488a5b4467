package main

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

// These tests take the sheets out of stored characters, which makes the real handlers follow a nil pointer.
// Every launched bot's log is searched for tokens when its test ends.
const (
	loseSheets = `UPDATE documents SET body = json_set(json_set(body, '$.lost', body -> '$.sheet'), '$.sheet', NULL)
		WHERE server = ? AND kind = 'character'`
	findSheets = `UPDATE documents SET body = json_remove(json_set(body, '$.sheet', body -> '$.lost'), '$.lost')
		WHERE server = ? AND kind = 'character'`
)

// awaitPanic waits for a line of the log with a message, the panic and its stack.
func (p *process) awaitPanic(t *testing.T, message string) {
	t.Helper()
	p.awaitLog(t, message)
	_, rest, _ := strings.Cut(p.stderr.String(), message)
	if line, _, _ := strings.Cut(rest, "\n"); !strings.Contains(line, "panic: ") || !strings.Contains(line, "lawspeaker/commands/") {
		t.Errorf("the log has no cause: %s%s", message, line)
	}
}

func TestAPanicInAHandlerChangesNothing(t *testing.T) {
	gm, bot := runningTable(t, "")
	gm.Do("/session start", "Session 1")
	gm.Do("/roll hide", "Hide 10")
	tamper(t, bot.Dir, loseSheets, gm.ID("home"))
	const stored = `SELECT (SELECT count(*) FROM journal) + (SELECT sum(length(body)) FROM documents)`
	before := ask(t, bot.Dir, stored)

	// Ending a session deletes its attendance before it comes to the characters.
	if answer := gm.Do("/session end", "Something went wrong on my side, so nothing was changed"); !answer.Message.Private {
		t.Error("the whole table was told")
	}
	bot.awaitPanic(t, `msg="a command failed" command="session end"`)
	gm.Do("/character show", "Something went wrong on my side")
	bot.awaitPanic(t, `msg="a command failed" command="character show"`)
	offered, err := gm.Autocomplete(gm.Caller, "roll", discordtest.Option{Name: "what", Value: "h", Focused: true})
	if err != nil || len(offered) > 0 {
		t.Errorf("autocomplete gave %v, %v", offered, err)
	}
	bot.awaitPanic(t, `msg="autocomplete failed" command=roll`)
	if after := ask(t, bot.Dir, stored); after != before {
		t.Errorf("what is stored went from %d to %d", before, after)
	}

	gm.Do("/session status", "Session 1")
	tamper(t, bot.Dir, findSheets, gm.ID("home"))
	gm.Do("/session end", "Priscus")
}

func TestAPanicInATrackerHoldsUpNoOther(t *testing.T) {
	gm, bot := runningTable(t, "")
	gm.Do("/combat start", "fight")
	gm.Do("/combat join", "Priscus")
	gm.AwaitPosted("Priscus", longPatience)
	began := time.Now()
	tamper(t, bot.Dir, loseSheets, gm.ID("home"))
	tamper(t, bot.Dir, `UPDATE trackers SET changes = changes + 1`)
	bot.awaitPanic(t, `msg="a message will be sent again"`)

	other := commandtest.Seat(t, gm.Server, "gm")
	other.Caller.Guild = "away"
	other.Do("/campaign sample", "Priscus")
	other.Do("/combat start", "fight")
	other.AwaitPosted("Round 1", longPatience)
	// The shortest pause is a second.
	if tries := strings.Count(bot.stderr.String(), "will be sent again"); tries > 1+int(time.Since(began).Seconds()) {
		t.Errorf("it tried %d times in %v", tries, time.Since(began))
	}

	tamper(t, bot.Dir, findSheets, gm.ID("home"))
	gm.Do("/combat add ork", "Ork")
	gm.AwaitPosted("Ork", longPatience)
}

func TestAPanicInAJobHoldsUpNoOther(t *testing.T) {
	discord, folder := rig(t, "")
	behind(t, folder, func(store *storage.Store) {
		leaveSessionDue(t, discord, store, "broken")
		leaveSessionDue(t, discord, store, "sound")
		tamper(t, folder, loseSheets, discord.ID("broken"))
		bot := startBot(t, discord, folder)
		bot.awaitPanic(t, fmt.Sprintf(`job="scheduled end" server=%s`, discord.ID("broken")))
		requireOneAward(t, discord, store, "sound")
		if due := ask(t, folder, `SELECT min(due) FROM jobs WHERE server = ?`, discord.ID("broken")); due < time.Now().UnixMilli() {
			t.Error("the job is due again at once")
		}

		tamper(t, folder, findSheets, discord.ID("broken"))
		tamper(t, folder, `UPDATE jobs SET due = 1 WHERE server = ? AND name = 'scheduled end'`, discord.ID("broken"))
		requireOneAward(t, discord, store, "broken")
	})
}

func TestAJobThatCannotSucceedIsParkedAndReportedOnce(t *testing.T) {
	gm, bot := runningTable(t, "")
	gm.Do("/campaign settings play_by_post:true", "")
	for _, line := range []string{"/combat start", "/combat join", "/combat add ork", "/combat next"} {
		gm.Do(line, "")
	}
	// A fight without its id is none, which its deadline does not expect.
	tamper(t, bot.Dir, `UPDATE documents SET body = json_set(body, '$.id', 0, '$.wait.since', '2021-03-12T20:00:00Z') WHERE kind = 'fight'`)
	tamper(t, bot.Dir, `UPDATE jobs SET due = 1 WHERE name = 'round deadline'`)
	for range 2 {
		eventually(t, "the job to be parked", func() bool {
			return ask(t, bot.Dir, `SELECT due FROM jobs WHERE name = 'round deadline'`) > time.Now().Add(time.Hour).UnixMilli()
		})
		tamper(t, bot.Dir, `UPDATE jobs SET due = 1 WHERE name = 'round deadline'`)
	}
	gm.Do("/session status", "")
	gm.Do("/session status", "")
	bot.stop(t, syscall.SIGTERM)
	logged := strings.Count(bot.stderr.String(), `is parked" job="round deadline"`)
	told := strings.Count(fmt.Sprint(gm.Here()), "could not carry out the round deadline")
	if logged != 1 || told != 1 {
		t.Errorf("the log says so %d times, and the GM was told %d times", logged, told)
	}
}
