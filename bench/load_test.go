package bench_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"lawspeaker/bot/discordtest"
)

const (
	usualServers = 200
	atOnce       = 32
	warmUpRolls  = 2000 // enough for a JIT compiler to settle
)

// A workload is what each server does once, and what it then rolls in turn.
type workload struct {
	setUp []step
	rolls []string
}

// A step is a command. One whose reply lacks want has had bad dice, and is tried again.
type step struct {
	path    string
	options map[string]string
	want    string
}

func (s step) play(b *testing.B, discord *discordtest.Server, caller discordtest.Caller) {
	b.Helper()
	var options []discordtest.Option
	for name, value := range s.options {
		options = append(options, discordtest.Option{Name: name, Value: value})
	}
	var said string
	for range 50 {
		answer, err := discord.Command(caller, s.path, options...)
		if err != nil || answer.Message.Private {
			b.Fatalf("/%s gave %+v, %v", s.path, answer, err)
		}
		said = answer.Message.Content
		if strings.Contains(said, s.want) {
			return
		}
		// A fumble spends the spell.
		if strings.Contains(said, "fumbled") {
			step{path: "undo"}.play(b, discord, caller)
		}
	}
	b.Fatalf("/%s said %q, and never %q", s.path, said, s.want)
}

type load struct {
	workload
	discord *discordtest.Server
	callers []discordtest.Caller
}

// prepare gives each server one player, who may send a thousand rolls in a minute.
func (w workload) prepare(b *testing.B, discord *discordtest.Server, servers int) *load {
	b.Helper()
	l := &load{workload: w, discord: discord}
	for n := range servers {
		caller := discordtest.Caller{User: fmt.Sprint("player", n), Guild: fmt.Sprint("server", n), Channel: "table", ManageServer: true}
		l.callers = append(l.callers, caller)
		for _, each := range w.setUp {
			each.play(b, discord, caller)
		}
	}
	discord.BeginLoad()
	l.run(b, func(sent int) bool { return sent < warmUpRolls })
	return l
}

// run keeps atOnce rolls in flight for as long as more allows, and gives their latencies in order of size.
func (l *load) run(b *testing.B, more func(sent int) bool) []time.Duration {
	b.Helper()
	var (
		mu        sync.Mutex
		latencies []time.Duration
		turns     = make(chan int)
	)
	players, failed := errgroup.WithContext(b.Context())
	for range atOnce {
		players.Go(func() error {
			for n := range turns {
				began := time.Now()
				if err := l.roll(n); err != nil {
					return err
				}
				mu.Lock()
				latencies = append(latencies, time.Since(began))
				mu.Unlock()
			}
			return nil
		})
	}
	for n := 0; failed.Err() == nil && more(n); n++ {
		select {
		case turns <- n:
		case <-failed.Done():
		}
	}
	close(turns)
	if err := players.Wait(); err != nil {
		b.Fatal(err)
	}
	slices.Sort(latencies)
	return latencies
}

// roll insists on a public answer, because a bot's refusals are private and cheap.
func (l *load) roll(n int) error {
	what := l.rolls[n%len(l.rolls)]
	answer, err := l.discord.Command(l.callers[n%len(l.callers)], "roll", discordtest.Option{Name: "what", Value: what})
	if err != nil {
		return err
	}
	if m := answer.Message; m.Private || m.Content == "" {
		return fmt.Errorf("/roll %s got no public text: %+v", what, m)
	}
	return nil
}
