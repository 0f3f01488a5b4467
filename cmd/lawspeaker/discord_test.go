package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/storage"
)

// These cover what only Discord has: threads, deadlines, autocomplete, and its failures.

func sampleTable(t *testing.T) seat {
	t.Helper()
	t.Parallel()
	gm := seat{newMirror(t)}
	gm.do("/campaign sample", "Priscus")
	return gm
}

func TestAThreadPlaysItsChannelsCampaign(t *testing.T) {
	gm := sampleTable(t)
	gm.caller.Channel, gm.caller.Parent = "side quest", "table"
	gm.do("/roll ride", "Ride 15")
	gm.caller.Channel, gm.caller.Parent = "next door", ""
	gm.do("/roll ride", "no campaign")
	gm.caller = discordtest.Caller{User: "ann"}
	gm.do("/roll 3d1", "**3**")
}

func TestAReplayedEventChangesNothing(t *testing.T) {
	gm := sampleTable(t)
	gm.Replay(gm.do("/character set hide +1", "10 → 11"))
	gm.Drop(4000)
	gm.WaitReady()
	gm.do("/character set hide +1", "11 → 12")
	if gm.Identifies() != 1 {
		t.Errorf("identified %d times, want a resume", gm.Identifies())
	}
}

func TestOnlyOneOfManyPressesCounts(t *testing.T) {
	gm := sampleTable(t)
	gm.do("/combat start", "fight")
	tracker := gm.awaitPosted("Round 1", patience)
	next := tracker.Controls[slices.IndexFunc(tracker.Controls, func(c discordtest.Control) bool { return c.Label == "Next" })]
	var pressing sync.WaitGroup
	for range 8 {
		pressing.Go(func() {
			if _, err := gm.Press(gm.caller, tracker, next.CustomID); err != nil {
				t.Error(err)
			}
		})
	}
	pressing.Wait()
	gm.do("/combat status", "Round 2")
}

func TestForgedControlsAreRefused(t *testing.T) {
	gm := sampleTable(t)
	gm.do("/roll ride secret:blind", "blind")
	public := gm.do("/combat start", "A fight begins").Message
	ann := discordtest.Caller{User: "ann", Guild: "home", Channel: "table"}
	for _, id := range []string{"session end", "log&entry=2&secret=true", "character show&character=%232", "nonsense", "roll&what=%zz", "roll&x=1"} {
		answer, err := gm.Press(ann, public, id)
		if err != nil || !answer.Message.Private || strings.Contains(answer.Message.Content, "Ride") {
			t.Errorf("%q gave %+v, %v", id, answer, err)
		}
	}
}

func TestAutocomplete(t *testing.T) {
	gm := sampleTable(t)
	gm.do("/combat start", "fight")
	gm.do("/combat join", "Priscus")
	gm.do("/combat add ork count:2", "Ork")
	for _, c := range []struct{ user, command, option, typed, first string }{
		{"gm", "roll", "what", "s", "Seamanship"},
		{"gm", "roll", "what", "2d6", "2d6"},
		{"gm", "roll", "modifier", "tired, up", "tired, uphill"},
		{"gm", "roll", "against", "dalan sp", "Dalan Spear Attack"},
		{"gm", "session schedule", "timezone", "new y", "America/New_York"},
		{"gm", "combat attack", "target", "", "Ork 1"},
		{"gm", "combat attack", "weapon", "j", "Javelin"},
		{"gm", "checks spend", "skills", "hide, rid", "hide, Ride"},
		{"gm", "roll", "what", strings.Repeat("1+", 60) + "1", ""},
		{"ann", "character show", "character", "", ""},
		{"ann", "combat add", "creature", "", ""},
	} {
		gm.caller.User = c.user
		choices, err := gm.Autocomplete(gm.caller, c.command, discordtest.Option{Name: c.option, Value: c.typed, Focused: true})
		if choices = append(choices, discordtest.Choice{}); err != nil || choices[0].Value != c.first {
			t.Errorf("%+v gave %v, %v", c, choices, err)
		}
	}
}

func TestWorkThatCannotStartInTimeIsRefused(t *testing.T) {
	gm := sampleTable(t)
	held, release := make(chan struct{}), make(chan struct{})
	var holding sync.WaitGroup
	holding.Go(func() {
		_ = gm.dispatcher.Store.Write(context.Background(), "", func(*storage.Tx) error { close(held); <-release; return nil })
	})
	<-held
	gm.do("/character set hide 1", "nothing was changed")
	// Reading does not wait for the writer.
	gm.do("/character show", "**10** Ceremony, Hide")
	close(release)
	holding.Wait()
	gm.do("/character show", "**10** Ceremony, Hide")
}

func TestASlowCommandDefersInPrivateAndAnswersInPublic(t *testing.T) {
	gm := sampleTable(t)
	gm.do("/character set hide 1", "→ 1")
	gm.do("/roll hide", "Hide 1")
	gm.Inject(discordtest.Fault{Path: "/attachments/", Delay: 2500 * time.Millisecond})
	if answer := gm.do("/character import ../../examples/priscus.toml replace:true", "Done"); !answer.Deferred || !answer.Message.Private {
		t.Errorf("got %+v", answer)
	}
	gm.WaitFor("the public result", patience, func() bool {
		return slices.ContainsFunc(gm.Messages("home", "table"), func(m discordtest.Message) bool {
			return !m.Private && strings.Contains(m.Content, "Hide 1 → 10")
		})
	})
}

func TestAnOversizeFileIsNotDownloaded(t *testing.T) {
	gm := sampleTable(t)
	gm.Inject(discordtest.Fault{Path: "/attachments/", Status: http.StatusInternalServerError})
	answer, err := gm.Command(gm.caller, "character import", discordtest.Option{Name: "file", Value: "big.toml", File: make([]byte, commands.MaxFileSize+1)})
	if err != nil || !strings.Contains(answer.Message.Content, "larger than") {
		t.Errorf("got %+v, %v", answer, err)
	}
}

func TestAResultWhoseReplyFailsIsPosted(t *testing.T) {
	gm := sampleTable(t)
	gm.Inject(discordtest.Fault{Path: "/callback", Status: http.StatusBadGateway, Times: 1})
	if _, err := gm.send("/roll 7d1", false); err == nil {
		t.Fatal("the reply got through")
	}
	gm.awaitPosted("**7**", patience)
}

func TestATrackerSurvivesDiscordsFailures(t *testing.T) {
	gm := sampleTable(t)
	gm.Inject(discordtest.Fault{Method: http.MethodPost, Path: "/channels/", Status: http.StatusTooManyRequests, RetryAfter: time.Millisecond, Times: 1})
	gm.Inject(discordtest.Fault{Path: "/pins/", Status: http.StatusForbidden, Code: 50013})
	gm.do("/combat start", "fight")
	gm.Delete(gm.awaitPosted("Round 1", patience))
	gm.do("/combat next", "Round 2")
	gm.awaitPosted("Round 2", patience)

	gm.Inject(discordtest.Fault{Method: http.MethodPatch, Path: "/channels/", Status: http.StatusTooManyRequests, Code: 30046, RetryAfter: time.Hour, Times: 1})
	gm.do("/combat add creature:ork count:200 group:none name:"+strings.Repeat("*_", 29)+"x", `\*\_`)
	gm.awaitPosted("and more", patience)
}

func TestAParkedPostReachesTheGM(t *testing.T) {
	gm := sampleTable(t)
	gm.stage.Stop(time.Date(2027, 3, 12, 20, 0, 0, 0, time.UTC))
	gm.do("/session schedule when:fri 22:30 timezone:UTC", "Fridays")
	gm.do("/roll ride", "has begun")
	gm.Inject(discordtest.Fault{Method: http.MethodPost, Path: "/channels/", Status: http.StatusForbidden, Code: 50013})
	gm.stage.Stop(time.Date(2027, 3, 12, 23, 0, 0, 0, time.UTC))

	notices := func() []discordtest.Message {
		return slices.DeleteFunc(gm.Messages("home", "table"), func(m discordtest.Message) bool { return !strings.Contains(m.Content, "could not post") })
	}
	gm.WaitFor("the notice", patience, func() bool { gm.do("/session status", "ended"); return len(notices()) > 0 })
	gm.do("/session status", "1 session ended")
	got := notices()
	if text := fmt.Sprint(got); len(got) != 1 || !got[0].Private || !strings.Contains(text, "Send Messages") || !strings.Contains(text, "Session 1 has ended") {
		t.Errorf("got %+v", got)
	}
}
