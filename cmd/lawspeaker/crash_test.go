package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

// A crowd rolls with a mark that it never repeats, and pays itself a silver piece, for as long as it is answered.
type crowd struct {
	t       *testing.T
	discord *discordtest.Server
	playing sync.WaitGroup
	sent    atomic.Int64

	mu       sync.Mutex
	marks    []string
	payments int
	last     *discordtest.Answer
}

var markPattern = regexp.MustCompile(`mark\d+`)

func (c *crowd) play(over *atomic.Bool) {
	for range 4 {
		gm := commandtest.Seat(c.t, c.discord, "gm")
		c.playing.Go(func() {
			for !over.Load() {
				n, line := c.sent.Add(1), "/character set silver +1"
				if n%2 == 0 {
					line = fmt.Sprint("/roll hide note:mark", n)
				}
				if answer, err := gm.Send(line); err == nil && !strings.Contains(answer.Message.Content, "nothing was changed") {
					c.note(answer)
				}
			}
		})
	}
}

func (c *crowd) note(answer *discordtest.Answer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if mark := markPattern.FindString(answer.Message.Content); mark != "" {
		c.marks = append(c.marks, mark)
	} else if strings.Contains(answer.Message.Content, "→") {
		c.payments++
	}
	c.last = answer
}

func (c *crowd) rollsAnswered() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.marks)
}

func (c *crowd) replayLast() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.last != nil {
		c.discord.Replay(c.last)
	}
}

// audit compares what the crowd was told with what is stored.
func (c *crowd) audit(store *storage.Store) {
	c.t.Helper()
	stored, paid := map[string]int{}, 0
	for _, entry := range journalOf(c.t, store, c.discord.ID("home")) {
		if mark := markPattern.FindString(entry.Public); mark != "" {
			stored[mark]++
			if stored[mark] > 1 {
				c.t.Errorf("%s was applied twice", mark)
			}
		} else if entry.Command == "character set" {
			paid++
		}
	}
	for _, mark := range c.marks {
		if stored[mark] == 0 {
			c.t.Errorf("%s was answered, and is not stored", mark)
		}
	}
	if asked := int(c.sent.Load()+1) / 2; paid < c.payments || paid > asked || len(c.marks) == 0 {
		c.t.Errorf("%d payments were sent, %d answered and %d stored; %d rolls were answered", asked, c.payments, paid, len(c.marks))
	}
	// Priscus starts with 50.
	commandtest.Seat(c.t, c.discord, "gm").Do("/character set silver +1", fmt.Sprint(50+paid, " → ", 51+paid))
	c.t.Logf("%d commands were sent, %d answered and %d stored", c.sent.Load(), len(c.marks)+c.payments, len(stored)+paid)
}

func TestNothingIsLostOrDoubledByTwoHundredKills(t *testing.T) {
	const kills = 200
	discord, folder := rig(t, "")
	bot := startBot(t, discord, folder)
	commandtest.Seat(t, discord, "gm").Do("/campaign sample", "Priscus")
	commandtest.Seat(t, discord, "gm").Do("/session start", "Session 1")
	bot.stop(t, syscall.SIGKILL)
	discord.ExpectCrashes()

	players, random := &crowd{t: t, discord: discord}, rand.New(rand.NewPCG(1, 2))
	startUp := 50 * time.Millisecond
	var guilds []string
	for life := range kills {
		discord.WaitGone()
		// Most lives start on the file as the kill left it.
		if life%4 == 0 {
			guilds = append(guilds, fmt.Sprint("guild", life))
			behind(t, folder, func(store *storage.Store) { leaveSessionDue(t, discord, store, guilds[len(guilds)-1]) })
		}
		began, over := time.Now(), new(atomic.Bool)
		bot = launch(t, discord, folder, "run")
		// A due session is awarded during the start, so that is where those lives end.
		span := startUp
		if life%4 != 0 {
			discord.WaitReady()
			startUp, span = time.Since(began), 60*time.Millisecond
			players.replayLast()
			marks := players.rollsAnswered()
			players.play(over)
			// On a busy machine, every kill could otherwise come before the first answer.
			if life%20 == 1 {
				eventually(t, "an answer", func() bool { return players.rollsAnswered() > marks })
			}
		}
		time.Sleep(time.Duration(random.Int64N(int64(span))))
		over.Store(true)
		bot.stop(t, syscall.SIGKILL)
	}
	players.playing.Wait()
	discord.WaitGone()
	bot = startBot(t, discord, folder)
	behind(t, folder, func(store *storage.Store) {
		players.audit(store)
		for _, guild := range guilds {
			requireOneAward(t, discord, store, guild)
		}
	})
	bot.stop(t, syscall.SIGTERM)
	if err := storage.Inspect(filepath.Join(folder, "lawspeaker.db")); err != nil {
		t.Error(err)
	}
}

func TestTwoProcessesAwardEachSessionOnce(t *testing.T) {
	discord, folder := rig(t, "")
	behind(t, folder, func(store *storage.Store) {
		const guilds = 20
		for n := range guilds {
			leaveSessionDue(t, discord, store, fmt.Sprint("guild", n))
		}
		first, second := launch(t, discord, folder, "run"), launch(t, discord, folder, "run")
		first.awaitLog(t, "connected to Discord")
		second.awaitLog(t, "connected to Discord")
		for n := range guilds {
			requireOneAward(t, discord, store, fmt.Sprint("guild", n))
		}
	})
}

func TestShutdownFinishesWhatIsUnderWay(t *testing.T) {
	discord, folder := rig(t, "")
	bot, gm := startBot(t, discord, folder), commandtest.Seat(t, discord, "gm")
	gm.Do("/campaign new Here", "begins here")
	release := discord.Inject(discordtest.Fault{Path: "/attachments/", Delay: longPatience})
	var importing sync.WaitGroup
	importing.Go(func() {
		if _, err := gm.Send("/character import ../../examples/priscus.toml"); err != nil {
			t.Error(err)
		}
	})
	discord.WaitFor("the deferral", commandtest.Patience, func() bool { return len(discord.Messages("home", "table")) > 1 })
	if err := bot.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	discord.WaitGone()
	release()
	importing.Wait()
	bot.ends(t, true, "")
	startBot(t, discord, folder)
	gm.Do("/character list", "Priscus")
}
