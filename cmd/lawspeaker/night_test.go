package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
)

// The real binary has the real clock, so this waits for cron's next minute.
func TestGameNight(t *testing.T) {
	needsBinary(t)
	discord, folder := discordtest.Start(t), t.TempDir()
	gm, ann, bob := commandtest.Seat(t, discord, "gm"), commandtest.Seat(t, discord, "ann"), commandtest.Seat(t, discord, "bob")
	first := startBot(t, discord, folder)

	gm.Do("/campaign new The Long Road", "begins here")
	end := time.Now().UTC().Add(20 * time.Second).Truncate(time.Minute).Add(time.Minute)
	gm.Do(fmt.Sprintf("/session schedule when:%d %d * * * timezone:UTC", end.Minute(), end.Hour()), fmt.Sprint(end.Unix()))
	ann.Do("/character import ../../examples/priscus.toml", "Priscus")
	bob.Do(":press Join", "ready-made")
	bob.Do(":pick Talwin", "Talwin")
	ann.Do("/roll spot secret:gm", "Session 1 has begun")

	gm.Do("/combat start", "A fight begins")
	ann.Do(":press Join", "Priscus")
	bob.Do(":press Join", "Talwin")
	// A foe's skill is a secret, so the table hears of the ork by a post.
	gm.Do("/combat add creature:ork skill:1", "Ork")
	if pinged := gm.AwaitPosted("joins the foes", commandtest.Patience).Pinged; len(pinged) != 2 {
		t.Errorf("the declare phase pinged %v, want both players", pinged)
	}
	ann.Do("/combat declare Ork", "will attack")
	bob.Do("/combat declare Ork", "will attack")
	discord.WaitFor("the pinned tracker", commandtest.Patience, func() bool {
		trackers := gm.Posts("attack Ork (Axe)")
		return len(trackers) == 1 && trackers[0].Pinned
	})

	tracker, earlier := gm.Posts("attack Ork (Axe)")[0], len(gm.Posts(""))

	first.stop(t, syscall.SIGKILL)
	discord.WaitGone()
	second := startBot(t, discord, folder)

	// Buttons from before the restart still work, and still know who may press them.
	bob.Do(":press Show", "not for you")
	gm.Do(":press Show", "Spot 18")
	for round := 0; !strings.Contains(gm.Do(":press Next", "Round").Message.Content, "None of the foes"); round++ {
		if round > 200 {
			t.Fatal("two veterans could not drop an ork of skill 1")
		}
	}
	gm.Do(":press End fight", "The fight ends")
	discord.WaitFor("the tracker to be unpinned", commandtest.Patience, func() bool {
		over := gm.Posts("The fight is over")
		return len(over) == 1 && !over[0].Pinned && over[0].ID == tracker.ID
	})
	if later := gm.Posts("")[earlier:]; len(later) > 0 {
		t.Errorf("the restart or the fight posted %+v", later)
	}

	// A table that plays by post is not asked, so cron itself ends the session.
	gm.Do("/campaign settings play_by_post:true", "is on")
	award := gm.AwaitPosted("Session 1 has ended", time.Until(end)+commandtest.Patience)
	checks := regexp.MustCompile(`gets (\d+) checks`).FindStringSubmatch(award.Content)
	if time.Now().Before(end) || checks == nil || len(award.Pinged) != 2 {
		t.Fatalf("at %v, for an end at %v, the award was %+v", time.Now(), end, award)
	}

	second.stop(t, syscall.SIGTERM)
	discord.WaitGone()
	third := startBot(t, discord, folder)
	ann.Do(":press Priscus", "has "+checks[1]+" checks to spend")
	// Any face of a d20 is above 0.
	ann.Do("/checks spend law lore", "Law Lore")
	ann.Do("/checks roll", "Law Lore 0 →")
	gm.Do("/session status", "1 session ended")
	third.stop(t, syscall.SIGTERM)

	if awards := gm.Posts("has ended"); len(awards) != 1 || discord.Registrations("") != 1 {
		t.Errorf("%d awards and %d registrations, want one of each", len(awards), discord.Registrations(""))
	}
	// View Channel, Send Messages, Attach Files, Send Messages in Threads, Create Events and Pin Messages.
	if want := fmt.Sprintf("permissions=%d\n", 1<<10|1<<11|1<<15|1<<38|1<<44|1<<51); !strings.HasSuffix(second.stdout.String(), want) {
		t.Errorf("the invite is %q, want it to end in %q", &second.stdout, want)
	}
	if _, err := os.Stat(filepath.Join(folder, "lawspeaker.db")); err != nil {
		t.Error(err)
	}
}
