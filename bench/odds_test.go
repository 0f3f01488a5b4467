package bench_test

import (
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/all"
	"lawspeaker/rules/dice"
	"lawspeaker/storage"
)

// icepoolScript prints the mean nanoseconds for one mean. Icepool remembers what it has worked out, so each run is in
// a fork of its own, and is timed after a different expression has warmed the interpreter there.
const icepoolScript = `
import os, sys, time
from icepool import d
code, runs = compile(sys.argv[1], 'peer', 'eval'), 20
read, write = os.pipe()
for _ in range(runs):
    if os.fork() == 0:
        for n in (3, 5, 7):
            (d(n).highest(4, 2) + 3 @ d(n).explode(depth=2) - d(n).reroll([1], depth=1)).mean()
        start = time.process_time_ns()
        eval(code).mean()
        os.write(write, b'%d ' % (time.process_time_ns() - start))
        os._exit(0)
    os.wait()
os.close(write)
print(sum(map(int, os.read(read, 4096).split())) / runs, end='')
`

// BenchmarkOdds parses an expression and works out its odds. If LAWSPEAKER_ICEPOOL names a folder that holds
// icepool, as from pip install --target, that does the same. Its explosions stop at the depth that keeps within 1e-9.
func BenchmarkOdds(b *testing.B) {
	for _, pair := range [][2]string{
		{"4d6kh3", "d(6).highest(4, 3)"}, {"2d6ro<3", "2 @ d(6).reroll([1, 2], depth=1)"}, {"3d6!", "3 @ d(6).explode(depth=12)"},
		{"100d6", "100 @ d(6)"}, {"1d6+1d6-1d4", "d(6) + d(6) - d(4)"}, {"20d10kh5", "d(10).highest(20, 5)"},
	} {
		b.Run(pair[0], func(b *testing.B) {
			for b.Loop() {
				expression, err := dice.Parse(pair[0], nil)
				if err != nil {
					b.Fatal(err)
				}
				chances, err := expression.Odds()
				if err != nil || chances.Mean() <= 0 {
					b.Fatal(err)
				}
			}
			if folder := os.Getenv("LAWSPEAKER_ICEPOOL"); folder != "" {
				python := exec.CommandContext(b.Context(), "python3", "-c", icepoolScript, pair[1])
				python.Env = append(os.Environ(), "PYTHONPATH="+folder)
				reportPeer(b, python)
			}
		})
	}
}

// BenchmarkOddsCommand answers /odds as for Discord, picture and all.
func BenchmarkOddsCommand(b *testing.B) {
	store, err := storage.Open(filepath.Join(b.TempDir(), "odds.db"), storage.Discord)
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = store.Close() }()
	dispatcher := &commands.Dispatcher{
		Catalog: all.Catalog(), Store: store, Clock: time.Now, Log: slog.Default(),
	}
	for _, what := range []string{"1000d6", "100d10kh50", "61 or 95"} {
		b.Run(what, func(b *testing.B) {
			route := commands.To("odds", commands.Arg{Name: "what", Value: what})
			request := commands.Request{Server: "1", Channel: "1", User: "1", Route: route}
			for b.Loop() {
				if reply, err := dispatcher.Handle(b.Context(), request); err != nil || len(reply.Files) == 0 {
					b.Fatal(reply.Text, err)
				}
			}
		})
	}
}
