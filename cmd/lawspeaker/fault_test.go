package main

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

// runningTable is the real binary, with a campaign.
func runningTable(t *testing.T, config string) (gm *commandtest.Mirror, bot *process) {
	t.Helper()
	discord, folder := rig(t, config)
	bot, gm = startBot(t, discord, folder), commandtest.Seat(t, discord, "gm")
	gm.Do("/campaign sample", "Priscus")
	return gm, bot
}

func TestTheBotOutlivesTheGatewaysFaults(t *testing.T) {
	gm, bot := runningTable(t, "")
	for i, c := range []struct{ code, identifies int }{{0, 1}, {4000, 1}, {4009, 2}} {
		answer := gm.Do("/character set hide +1", fmt.Sprint(10+i, " → ", 11+i))
		gm.Drop(c.code)
		gm.Replay(answer)
		gm.WaitReady()
		if gm.Identifies() != c.identifies {
			t.Errorf("after close code %d it has identified %d times, want %d", c.code, gm.Identifies(), c.identifies)
		}
	}
	gm.Do("/character set hide +1", "13 → 14")
	gm.RevokeToken()
	bot.ends(t, false, "copy a new one")
}

func TestAGatewayThatNeverSaysReadyIsGivenUp(t *testing.T) {
	discord, folder := rig(t, "")
	discord.Inject(discordtest.Fault{Path: "/gateway/bot", Status: http.StatusServiceUnavailable, Times: 1})
	discord.Inject(discordtest.Fault{Path: "/commands", Status: http.StatusTooManyRequests, Times: 1})
	discord.Stall()
	launch(t, discord, folder, "run").awaitLog(t, "did not become ready")
	discord.WaitReady()
	commandtest.Seat(t, discord, "gm").Do("/roll 3d1", "**3**")
}

func TestACrashLoopCannotUseUpTheIdentifies(t *testing.T) {
	discord, folder := rig(t, "")
	discord.SpendIdentifies(900)
	launch(t, discord, folder, "run").awaitLog(t, "identifies_left=100 wait=24h")
	if discord.Identifies() != 900 {
		t.Error("it identified")
	}
}

func TestTheBotTakesAsManyShardsAsDiscordAsksFor(t *testing.T) {
	gm, bot := runningTable(t, "")
	gm.RequireShards(2)
	bot.awaitLog(t, "shard=1")
	gm.WaitReady()
	gm.Do("/character list", "Priscus")
	for n := range 16 {
		gm.Caller.Guild = fmt.Sprint("guild", n)
		gm.Do("/roll 3d1", "**3**")
	}
	if log := bot.stderr.String(); strings.Contains(log, "no longer in a server") {
		t.Errorf("one shard took another's server for gone:\n%s", log)
	}
}

func TestAResultOutlivesDiscordsErrorsUnlessItIsPrivate(t *testing.T) {
	gm, _ := runningTable(t, `log_level = "debug"`)
	for _, status := range []int{http.StatusTooManyRequests, http.StatusInternalServerError, http.StatusBadGateway} {
		gm.Inject(discordtest.Fault{Path: "/callback", Status: status, Times: 1})
		gm.Inject(discordtest.Fault{Path: "/messages", Status: status, RetryAfter: time.Second, Times: 1})
		if _, err := gm.Send(fmt.Sprint("/roll 1d1+", status-1)); err == nil {
			t.Fatal("the reply got through")
		}
		gm.AwaitPosted(fmt.Sprint("**", status, "**"), longPatience)
	}
	gm.Inject(discordtest.Fault{Path: "/callback", Status: http.StatusBadGateway, Times: 1})
	if _, err := gm.Send("/character show"); err == nil || len(gm.Posts("")) != 3 {
		t.Errorf("got %v, and the posts %+v", err, gm.Posts(""))
	}
}

func TestTheGMHearsOfLostPermissionsAndChannels(t *testing.T) {
	for want, fault := range map[string]discordtest.Fault{
		"I lack the Send Messages": {Path: "/channels/", Status: http.StatusForbidden, Code: 50013},
		"I cannot see that":        {Path: "/channels/", Status: http.StatusForbidden, Code: 50001},
		"that channel is gone":     {Path: "/channels/", Status: http.StatusNotFound, Code: 10003},
	} {
		t.Run(want, func(t *testing.T) {
			gm, _ := runningTable(t, "")
			mend := gm.Inject(fault)
			gm.Do("/combat start", "fight")
			eventually(t, "the notice", func() bool {
				gm.Do("/combat status", "Round 1")
				return slices.ContainsFunc(gm.Messages("home", "table"), func(m discordtest.Message) bool {
					return m.Private && strings.Contains(m.Content, want)
				})
			})
			mend()
			gm.Do("/combat next", "Round 2")
			gm.AwaitPosted("Round 2", longPatience)
		})
	}
}

func TestALockedDatabaseRefusesAndRecovers(t *testing.T) {
	gm, bot := runningTable(t, "")
	behind(t, bot.Dir, func(store *storage.Store) {
		err := store.Write(t.Context(), "", func(*storage.Tx) error {
			gm.Do("/character set hide +1", "nothing was changed")
			gm.Do("/character list", "Priscus")
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	})
	bot.awaitLog(t, "another program has locked it")
	gm.Do("/character set hide +1", "10 → 11")
}

func TestOneUsersRateIsLimited(t *testing.T) {
	gm, _ := runningTable(t, "user_limit = 2")
	gm.Do("/character set hide +1", "10 → 11")
	gm.Do("/character set hide +1", "from one person in a minute")
	commandtest.Seat(t, gm.Server, "ann").Do("/roll 3d1", "**3**")
}

func TestTheDefaultRateLimitStopsAFlood(t *testing.T) {
	discord, folder := rig(t, "")
	startBot(t, discord, folder)
	discord.BeginLoad()
	stranger := discordtest.Caller{User: "stranger", Guild: "home", Channel: "table"}
	for sent := 1; sent <= 1001; sent++ {
		answer, err := discord.Command(stranger, "roll", discordtest.Option{Name: "what", Value: "no such roll"})
		if err != nil {
			t.Fatal(err)
		}
		if limited := strings.Contains(answer.Message.Content, "from one person in a minute"); limited != (sent > 1000) {
			t.Fatalf("command %d gave %q", sent, answer.Message.Content)
		}
	}
}

// Posts go out in order, so the last, public result shows that none of the others is still on its way.
func TestAStoredSecretWhoseReplyFailsIsNotPosted(t *testing.T) {
	gm, _ := runningTable(t, "")
	for _, line := range []string{"/roll 1d1 secret:gm note:hush", "/macro save name:hush what:2d6", "/roll 7d1"} {
		gm.Inject(discordtest.Fault{Path: "/callback", Status: http.StatusBadGateway, Times: 1})
		if _, err := gm.Send(line); err == nil {
			t.Fatalf("the reply to %s got through", line)
		}
	}
	gm.AwaitPosted("**7**", longPatience)
	if posts := gm.Posts("hush"); len(posts) > 0 {
		t.Errorf("it posted %+v", posts)
	}
	gm.Do("/macro list", "hush")
}
