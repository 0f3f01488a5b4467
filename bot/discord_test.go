package bot_test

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
	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/table/sheetfile"
	"lawspeaker/storage"
)

// These cover what only Discord has: threads, deadlines, autocomplete, and its failures.

func TestMain(m *testing.M) {
	commandtest.OverlapWaits()
	m.Run()
}

type gmAtTable struct {
	*commandtest.Mirror
	world *commandtest.World
}

func sampleTable(t *testing.T) gmAtTable {
	t.Helper()
	t.Parallel()
	world := commandtest.NewWorld(t, storage.Discord)
	gm := gmAtTable{commandtest.NewMirror(world), world}
	gm.Do("/campaign sample", "Priscus")
	return gm
}

// control is the custom id of a message's button.
func control(message discordtest.Message, label string) string {
	at := slices.IndexFunc(message.Controls, func(c discordtest.Control) bool { return c.Label == label })
	return message.Controls[at].CustomID
}

func TestAThreadPlaysItsChannelsCampaign(t *testing.T) {
	gm := sampleTable(t)
	gm.Caller.Channel, gm.Caller.Parent = "side quest", "table"
	gm.Do("/roll ride", "Ride 15")
	gm.Caller.Channel, gm.Caller.Parent = "next door", ""
	gm.Do("/roll ride", "no campaign")
	gm.Caller = discordtest.Caller{User: "ann"}
	gm.Do("/roll 3d1", "**3**")
}

func TestAReplayedEventChangesNothing(t *testing.T) {
	gm := sampleTable(t)
	gm.Replay(gm.Do("/character set hide +1", "10 → 11"))
	gm.Drop(4000)
	gm.WaitReady()
	gm.Do("/character set hide +1", "11 → 12")
	if gm.Identifies() != 1 {
		t.Errorf("identified %d times, want a resume", gm.Identifies())
	}
}

func TestOnlyOneOfManyPressesCounts(t *testing.T) {
	gm := sampleTable(t)
	gm.Do("/combat start", "fight")
	tracker := gm.AwaitPosted("Round 1", commandtest.Patience)
	var pressing sync.WaitGroup
	for range 8 {
		pressing.Go(func() {
			if _, err := gm.Press(gm.Caller, tracker, control(tracker, "Next")); err != nil {
				t.Error(err)
			}
		})
	}
	pressing.Wait()
	gm.Do("/combat status", "Round 2")
}

func TestForgedControlsAreRefused(t *testing.T) {
	gm := sampleTable(t)
	gm.Do("/roll ride secret:blind", "blind")
	public := gm.Do("/combat start", "A fight begins").Message
	ann := discordtest.Caller{User: "ann", Guild: "home", Channel: "table"}
	forged := []string{"session end", "log&entry=2&secret=true", "character show&character=%232", "nonsense", "roll&what=%zz", "roll&x=1"}
	for _, id := range forged {
		answer, err := gm.Press(ann, public, id)
		if err != nil || !answer.Message.Private || strings.Contains(answer.Message.Content, "Ride") {
			t.Errorf("%q gave %+v, %v", id, answer, err)
		}
	}
}

func TestAutocomplete(t *testing.T) {
	gm := sampleTable(t)
	gm.Do("/combat start", "fight")
	gm.Do("/combat join", "Priscus")
	gm.Do("/combat add ork count:2", "Ork")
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
		gm.Caller.User = c.user
		choices, err := gm.Autocomplete(gm.Caller, c.command, discordtest.Option{Name: c.option, Value: c.typed, Focused: true})
		choices = append(choices, discordtest.Choice{})
		if err != nil || choices[0].Value != c.first {
			t.Errorf("%+v gave %v, %v", c, choices, err)
		}
	}
}

func TestWorkThatCannotStartInTimeIsRefused(t *testing.T) {
	gm := sampleTable(t)
	held, release := make(chan struct{}), make(chan struct{})
	var holding sync.WaitGroup
	holding.Go(func() {
		_ = gm.world.Store.Write(context.Background(), "", func(*storage.Tx) error { close(held); <-release; return nil })
	})
	<-held
	gm.Do("/character set hide 1", "nothing was changed")
	// Reading does not wait for the writer.
	gm.Do("/character show", "**10** Ceremony, Hide")
	close(release)
	holding.Wait()
	gm.Do("/character show", "**10** Ceremony, Hide")
}

func TestASlowCommandDefersInPrivateAndAnswersInPublic(t *testing.T) {
	gm := sampleTable(t)
	gm.Do("/character set hide 1", "→ 1")
	gm.Do("/roll hide", "Hide 1")
	gm.Inject(discordtest.Fault{Path: "/attachments/", Delay: 2500 * time.Millisecond})
	if answer := gm.Do("/character import ../../examples/priscus.toml replace:true", "Done"); !answer.Deferred || !answer.Message.Private {
		t.Errorf("got %+v", answer)
	}
	gm.WaitFor("the public result", commandtest.Patience, func() bool {
		return slices.ContainsFunc(gm.Here(), func(m discordtest.Message) bool {
			return !m.Private && strings.Contains(m.Content, "Hide 1 → 10")
		})
	})
}

func TestAnOversizeFileIsNotDownloaded(t *testing.T) {
	gm := sampleTable(t)
	gm.Inject(discordtest.Fault{Path: "/attachments/", Status: http.StatusInternalServerError})
	file := discordtest.Option{Name: "file", Value: "big.toml", File: make([]byte, sheetfile.MaxFile+1)}
	answer, err := gm.Command(gm.Caller, "character import", file)
	if err != nil || !strings.Contains(answer.Message.Content, "larger than") {
		t.Errorf("got %+v, %v", answer, err)
	}
}

func TestAResultWhoseReplyFailsIsPosted(t *testing.T) {
	gm := sampleTable(t)
	gm.Inject(discordtest.Fault{Path: "/callback", Status: http.StatusBadGateway, Times: 1})
	if _, err := gm.Send("/roll 7d1"); err == nil {
		t.Fatal("the reply got through")
	}
	gm.AwaitPosted("**7**", commandtest.Patience)
}

func TestATrackerSurvivesDiscordsFailures(t *testing.T) {
	gm := sampleTable(t)
	gm.Inject(discordtest.Fault{
		Method: http.MethodPost, Path: "/channels/", Status: http.StatusTooManyRequests, RetryAfter: time.Millisecond, Times: 1,
	})
	gm.Inject(discordtest.Fault{Path: "/pins/", Status: http.StatusForbidden, Code: 50013})
	gm.Do("/combat start", "fight")
	gm.Delete(gm.AwaitPosted("Round 1", commandtest.Patience))
	gm.Do("/combat next", "Round 2")
	gm.AwaitPosted("Round 2", commandtest.Patience)

	gm.Inject(discordtest.Fault{
		Method: http.MethodPatch, Path: "/channels/", Status: http.StatusTooManyRequests, Code: 30046, RetryAfter: time.Hour, Times: 1,
	})
	gm.Do("/combat add creature:ork count:200 group:none name:"+strings.Repeat("*_", 29)+"x", `\*\_`)
	gm.AwaitPosted("and more", commandtest.Patience)
}

func TestAParkedPostReachesTheGM(t *testing.T) {
	gm := sampleTable(t)
	gm.world.Stage.Stop(time.Date(2027, 3, 12, 20, 0, 0, 0, time.UTC))
	gm.Do("/session schedule when:fri 22:30 timezone:UTC", "Fridays")
	gm.Do("/roll ride", "has begun")
	gm.Inject(discordtest.Fault{Method: http.MethodPost, Path: "/channels/", Status: http.StatusForbidden, Code: 50013})
	gm.world.Stage.Stop(time.Date(2027, 3, 12, 23, 0, 0, 0, time.UTC))

	notices := func() []discordtest.Message {
		return slices.DeleteFunc(gm.Here(), func(m discordtest.Message) bool { return !strings.Contains(m.Content, "could not post") })
	}
	gm.WaitFor("the notice", commandtest.Patience, func() bool { gm.Do("/session status", "ended"); return len(notices()) > 0 })
	gm.Do("/session status", "1 session ended")
	got := notices()
	text := fmt.Sprint(got)
	saysAll := strings.Contains(text, "Send Messages") && strings.Contains(text, "Session 1 has ended")
	if len(got) != 1 || !got[0].Private || !saysAll {
		t.Errorf("got %+v", got)
	}
}

func TestATrackerIsPostedAnewInAnArchivedThread(t *testing.T) {
	gm := sampleTable(t)
	gm.Do("/combat start", "fight")
	gm.AwaitPosted("Round 1", commandtest.Patience)
	gm.Caller.Channel, gm.Caller.Parent = "side quest", "table"
	gm.Do("/combat start", "fight")
	stale := gm.AwaitPosted("Round 1", commandtest.Patience)

	const threadArchived = 50083
	gm.Inject(discordtest.Fault{
		Method: http.MethodPatch, Path: "/channels/", Status: http.StatusBadRequest, Code: threadArchived, Times: 1,
	})
	gm.Do("/combat next", "Round 2")
	if fresh := gm.AwaitPosted("Round 2", commandtest.Patience); fresh.ID == stale.ID {
		t.Error("the tracker was edited in an archived thread")
	}
	gm.Caller.Channel, gm.Caller.Parent = "table", ""
	gm.Do("/combat status", "Round 1")
}

func TestPlayersWhoPressAtOnceAreAllHeard(t *testing.T) {
	gm := sampleTable(t)
	party := []string{"Priscus", "Zenobia", "Dalan", "Talwin"}
	for _, name := range party {
		gm.Do("/character give character:"+name+" to:"+strings.ToLower(name), name)
	}
	gm.Do("/combat start", "fight")
	tracker := gm.AwaitPosted("Round 1", commandtest.Patience)
	var pressing sync.WaitGroup
	for _, name := range party {
		player := gm.Caller
		player.User = strings.ToLower(name)
		pressing.Go(func() {
			if answer, err := gm.Press(player, tracker, control(tracker, "Join")); err != nil || answer.Message.Private {
				t.Errorf("%s got %+v, %v", player.User, answer, err)
			}
		})
	}
	pressing.Wait()
	for _, name := range party {
		gm.Do("/combat status", name)
	}
}
func TestARoundOfSixAgainstTwelveIsOnePressAndOneMessage(t *testing.T) {
	gm := sampleTable(t)
	gm.Do("/combat start", "fight")
	gm.Do("/combat join everyone:true", "join")
	gm.Do("/combat add soldier count:2 side:party", "join")
	gm.Do("/combat add ork count:9", "join")
	gm.Do("/combat add ork count:3 weapon:sling", "join")
	gm.Do("/combat declare character:party action:attack", "will attack")
	if answer := gm.Do(":press Whole round", "Round 2"); len(answer.Message.Controls) == 0 {
		t.Errorf("the account runs past one message:\n%s", answer.Message.Content)
	}
}
