package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/all"
)

// A seat is one user at the stand-in, in a test that cannot set the dice.
type seat struct {
	*mirror
}

func seatFor(t testing.TB, discord *discordtest.Server, user string) seat {
	t.Helper()
	m := &mirror{Server: discord, t: t, catalog: all.Catalog()}
	m.caller = discordtest.Caller{User: user, Guild: "home", Channel: "table", ManageServer: user == "gm"}
	return seat{m}
}

// do plays a line as the terminal would read it, and requires some text in the reply.
func (s seat) do(line, want string) *discordtest.Answer {
	s.t.Helper()
	answer, err := s.send(line, false)
	if err != nil {
		s.t.Fatalf("%s: %v", line, err)
	}
	if !strings.Contains(answer.Message.Content, want) {
		s.t.Fatalf("%s: got %q, want %q in it", line, answer.Message.Content, want)
	}
	return answer
}

// posts lists the bot's own messages that hold some text.
func (s seat) posts(text string) []discordtest.Message {
	return slices.DeleteFunc(s.Messages(s.caller.Guild, s.caller.Channel), func(m discordtest.Message) bool {
		return !m.Posted || !strings.Contains(m.Content, text)
	})
}

func (s seat) awaitPosted(text string, timeout time.Duration) discordtest.Message {
	s.t.Helper()
	s.WaitFor("a post with "+text, timeout, func() bool { return len(s.posts(text)) > 0 })
	return s.posts(text)[0]
}

// The real binary has the real clock, so this waits for cron's next minute.
func TestGameNight(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a real minute")
	}
	t.Parallel()
	discord, folder := discordtest.Start(t), t.TempDir()
	gm, ann, bob := seatFor(t, discord, "gm"), seatFor(t, discord, "ann"), seatFor(t, discord, "bob")
	first := startBot(t, discord, folder)

	gm.do("/campaign new The Long Road", "begins here")
	end := time.Now().UTC().Add(20 * time.Second).Truncate(time.Minute).Add(time.Minute)
	gm.do(fmt.Sprintf("/session schedule when:%d %d * * * timezone:UTC", end.Minute(), end.Hour()), fmt.Sprint(end.Unix()))
	ann.do("/character import ../../examples/priscus.toml", "Priscus")
	bob.do(":press Join", "ready-made")
	bob.do(":pick Talwin", "Talwin")
	ann.do("/roll spot secret:gm", "Session 1 has begun")

	gm.do("/combat start", "A fight begins")
	ann.do(":press Join", "Priscus")
	bob.do(":press Join", "Talwin")
	if pinged := gm.do("/combat add creature:ork skill:1", "Ork").Message.Pinged; len(pinged) != 2 {
		t.Errorf("the declare phase pinged %v, want both players", pinged)
	}
	ann.do("/combat declare Ork", "will attack")
	bob.do("/combat declare Ork", "will attack")
	discord.WaitFor("the pinned tracker", patience, func() bool {
		trackers := gm.posts("attack Ork (Axe)")
		return len(trackers) == 1 && trackers[0].Pinned
	})

	first.stop(t, syscall.SIGKILL)
	discord.WaitGone()
	second := startBot(t, discord, folder)

	// Buttons from before the restart still work, and still know who may press them.
	bob.do(":press Show", "not for you")
	gm.do(":press Show", "Spot 18")
	for round := 0; !strings.Contains(gm.do(":press Next", "Round").Message.Content, "None of the foes"); round++ {
		if round > 200 {
			t.Fatal("two veterans could not drop an ork of skill 1")
		}
	}
	gm.do(":press End fight", "The fight ends")
	discord.WaitFor("the tracker to be unpinned", patience, func() bool {
		over := gm.posts("The fight is over")
		return len(over) == 1 && !over[0].Pinned && len(gm.posts("")) == 1
	})

	// A table that plays by post is not asked, so cron itself ends the session.
	gm.do("/campaign settings play_by_post:true", "is on")
	award := gm.awaitPosted("Session 1 has ended", time.Until(end)+patience)
	checks := regexp.MustCompile(`gets (\d+) checks`).FindStringSubmatch(award.Content)
	if time.Now().Before(end) || checks == nil || len(award.Pinged) != 2 {
		t.Fatalf("at %v, for an end at %v, the award was %+v", time.Now(), end, award)
	}

	second.stop(t, syscall.SIGTERM)
	discord.WaitGone()
	third := startBot(t, discord, folder)
	ann.do(":press Priscus", "has "+checks[1]+" checks to spend")
	// Any face of a d20 is above 0.
	ann.do("/checks spend law lore", "Law Lore")
	ann.do("/checks roll", "Law Lore 0 →")
	gm.do("/session status", "1 session ended")
	third.stop(t, syscall.SIGTERM)

	if awards := gm.posts("has ended"); len(awards) != 1 || discord.Registrations() != 1 {
		t.Errorf("%d awards and %d registrations, want one of each", len(awards), discord.Registrations())
	}
	// View Channel, Send Messages, Attach Files, Send Messages in Threads and Pin Messages.
	if want := fmt.Sprintf("permissions=%d\n", 1<<10|1<<11|1<<15|1<<38|1<<51); !strings.HasSuffix(second.stdout.String(), want) {
		t.Errorf("the invite is %q, want it to end in %q", &second.stdout, want)
	}
	if _, err := os.Stat(filepath.Join(folder, "lawspeaker.db")); err != nil {
		t.Error(err)
	}
}
