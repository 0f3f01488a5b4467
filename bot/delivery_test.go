package bot_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/all"
	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

// pagesOf is a text of so many pages, each of which starts with the label and its number.
func pagesOf(label string, pages int) string {
	var lines []string
	for page := range pages {
		lines = append(lines, fmt.Sprint(label, page+1, " ", strings.Repeat("x", 1500)))
	}
	return strings.Join(lines, "\n")
}

// queue puts a post for a channel of the campaign in the outbox, or with a reason, among the GM's notices.
func (gm gmAtTable) queue(channel, text, parked string) {
	body, err := json.Marshal(commands.Message{Text: text})
	gm.world.Check(err)
	post := storage.Post{Channel: gm.ChannelID("home", channel), Body: string(body), Parked: parked}
	gm.world.Check(gm.world.Store.Write(gm.world.Context(), gm.ID("home"), func(tx *storage.Tx) error {
		tx.Enter(1)
		tx.AddPost(post)
		return nil
	}))
}

// labels gives the first word of each long message in a channel.
func (gm gmAtTable) labels(channel string) (labels []string) {
	for _, message := range gm.Messages("home", channel) {
		for line := range strings.Lines(message.Content) {
			if label, rest, _ := strings.Cut(line, " "); strings.HasPrefix(rest, "xxx") {
				labels = append(labels, label)
			}
		}
	}
	return labels
}

func (gm gmAtTable) awaitLabels(channel, want string) {
	gm.world.Helper()
	gm.WaitFor(want, commandtest.Patience, func() bool { return len(gm.labels(channel)) >= len(strings.Fields(want)) })
	if got := strings.Join(gm.labels(channel), " "); got != want {
		gm.world.Errorf("got the pages %s, want %s", got, want)
	}
}

func TestAHungCallDelaysOnlyItsChannel(t *testing.T) {
	gm := sampleTable(t)
	release := gm.Inject(discordtest.Fault{Path: "/channels/" + gm.ChannelID("home", "stuck"), Delay: time.Hour})
	gm.queue("stuck", pagesOf("a", 1), "")
	gm.queue("stuck", pagesOf("b", 1), "")
	gm.queue("free", pagesOf("c", 1), "")
	gm.Do("/combat start", "fight")
	// A call is given up after ten seconds, so these did not wait for that.
	gm.AwaitPosted("Round 1", 5*time.Second)
	gm.awaitLabels("free", "c1")
	release()
	gm.awaitLabels("stuck", "a1 b1")
}

func TestCallsToManyServersOverlap(t *testing.T) {
	gm := sampleTable(t)
	const servers = 12
	for n := range servers {
		gm.Caller.Guild = fmt.Sprint("server", n)
		gm.Do("/campaign new", "begins")
	}
	release := gm.Inject(discordtest.Fault{Method: http.MethodPost, Path: "/channels/", Delay: time.Hour})
	defer release()
	for n := range servers {
		gm.Caller.Guild = fmt.Sprint("server", n)
		gm.Do("/combat start", "fight")
	}
	gm.WaitFor("every tracker to be on its way at once", 5*time.Second, func() bool { return gm.Hindered() == servers })
}

func TestEveryPageOfAPostArrivesOnceAndInOrder(t *testing.T) {
	gm := sampleTable(t)
	gm.LimitRates(300 * time.Millisecond)
	gm.ForgetNonces()
	for _, label := range []string{"a", "b", "c"} {
		gm.queue("long", pagesOf(label, 3), "")
	}
	gm.awaitLabels("long", "a1 a2 a3 b1 b2 b3 c1 c2 c3")
}

func TestWhatNeedsMoreThanThreePagesIsASummaryAndAFile(t *testing.T) {
	gm := sampleTable(t)
	text := pagesOf("a", 6)
	gm.queue("table", text, "")
	posted := gm.AwaitPosted("in the file", commandtest.Patience)
	if len(gm.Posts("")) != 1 || len(posted.Files) != 1 || string(posted.Files[0].Data) != text+"\n" {
		t.Errorf("got %d posts, the first with %d files", len(gm.Posts("")), len(posted.Files))
	}
}

func TestFollowUpsKeepToTheirBucketAndWaitOutALimit(t *testing.T) {
	gm := sampleTable(t)
	gm.LimitRates(300 * time.Millisecond)
	gm.Inject(discordtest.Fault{Path: "/webhooks/", Status: http.StatusTooManyRequests, RetryAfter: 50 * time.Millisecond, Times: 1})
	for _, label := range []string{"a", "b", "c"} {
		gm.queue("table", pagesOf(label, 3), "It failed.")
	}
	gm.Do("/session status", "")
	gm.awaitLabels("table", "a1 a2 a3 b1 b2 b3 c1 c2 c3")
}

func TestANoticeIsKeptUntilItHasBeenShown(t *testing.T) {
	gm := sampleTable(t)
	gm.queue("table", pagesOf("a", 1), "It failed.")
	gm.Inject(discordtest.Fault{Path: "/webhooks/", Status: http.StatusInternalServerError, Times: 1})
	gm.WaitFor("the notice", commandtest.Patience, func() bool {
		gm.Do("/session status", "")
		return len(gm.labels("table")) > 0
	})
	if gm.Hindered() != 1 {
		t.Error("the first attempt did not fail")
	}
}

func TestOnlyTheMissingPagesOfAPublicReplyArePosted(t *testing.T) {
	world := commandtest.NewWorld(t, storage.Discord)
	world.Catalog = all.Catalog()
	world.Catalog.Command("roll").Run = func(*commands.Context) (commands.Reply, error) { return commands.Say(pagesOf("a", 3)), nil }
	gm := gmAtTable{Mirror: commandtest.NewMirror(world), world: world}
	gm.Inject(discordtest.Fault{Path: "/webhooks/", Status: http.StatusInternalServerError, Times: 1})
	gm.Do("/roll 1d6", "a1")
	gm.awaitLabels("table", "a1 a2 a3")
	if posted := gm.Posts(""); len(posted) != 2 {
		t.Errorf("%d pages were posted, want the two that were missing", len(posted))
	}
}

func TestAGlobalLimitHoldsBackEveryChannel(t *testing.T) {
	for name, limit := range map[string]discordtest.Fault{"global": {Global: true}, "not JSON": {NotJSON: true}} {
		t.Run(name, func(t *testing.T) {
			gm := sampleTable(t)
			gm.Do("/combat start", "fight")
			gm.WaitFor("the pin", commandtest.Patience, func() bool {
				return slices.ContainsFunc(gm.Here(), func(m discordtest.Message) bool { return m.Pinned })
			})
			limit.Path, limit.Status, limit.RetryAfter, limit.Times = "/channels/", http.StatusTooManyRequests, 2*time.Second, 1
			gm.Inject(limit)
			gm.Do("/combat next", "Round 2")
			gm.WaitFor("the limit", commandtest.Patience, func() bool { return gm.Hindered() == 1 })
			// The stand-in fails the test for a call that starts while the limit lasts. Answers are exempt.
			gm.queue("other", pagesOf("a", 1), "")
			gm.Do("/roll 3d1", "**3**")
			gm.awaitLabels("other", "a1")
			if gm.AwaitPosted("Round 2", commandtest.Patience).Edits != 1 {
				t.Error("the tracker was posted anew")
			}
		})
	}
}

func TestTheGMIsToldAtOnceWhatTheBotLacks(t *testing.T) {
	const sendMessages, sendInThreads, pinMessages = 1 << 11, 1 << 38, 1 << 51
	gm := sampleTable(t)
	told := func() (warnings []string) {
		for _, message := range gm.Here() {
			if strings.Contains(message.Content, "I lack") && message.For == "gm" {
				warnings = append(warnings, message.Content)
			}
		}
		return warnings
	}
	expect := func(has, hasNot string) {
		t.Helper()
		gm.Do("/roll 1d6", "")
		gm.WaitFor("the warning", commandtest.Patience, func() bool { return len(told()) > 0 })
		if got := told()[0]; !strings.Contains(got, has) || strings.Contains(got, hasNot) || !strings.Contains(got, "Edit Channel") {
			t.Errorf("got %q", got)
		}
	}
	gm.Caller.BotLacks = sendInThreads | pinMessages
	expect("**Pin Messages**", "Threads")
	gm.Caller.BotLacks, gm.Caller.Channel, gm.Caller.Parent = sendMessages|sendInThreads, "side quest", "table"
	expect("**Send Messages in Threads**", "**Send Messages**")
}
