package bench_test

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
)

var (
	// Seven shares no factor with the number of servers, so that each server rolls them all.
	commonDice    = []string{"1d20+5", "4d6kh3", "2d6+3", "1d100", "2d20kh1+7", "8d6", "1d8+1d6+4"}
	campaignSetUp = []step{{path: "campaign sample"}, {path: "session start"}}
	skillRolls    = workload{campaignSetUp, []string{"hide"}}
	spellsUp      = slices.Concat(campaignSetUp, []step{
		{"cast", map[string]string{"spell": "bless"}, "casts"},
		{"cast", map[string]string{"spell": "shield"}, "casts"},
		{"cast", map[string]string{"spell": "godly light"}, "casts"},
		{"roll", map[string]string{"what": "ride"}, "Bless"},
	})
)

// BenchmarkBot drives whole bot processes through the stand-in for Discord:
//
//	go test ./bench -run '^$' -bench '^BenchmarkBot$' -benchtime 20000x
//
// LAWSPEAKER_PEER names a folder with a bot.js to compare with, and LAWSPEAKER_BENCH_BOT the
// command line of any other bot. Each must run as one process, read DISCORD_TOKEN, LAWSPEAKER_DB
// and LAWSPEAKER_API_URL, and register /roll with the option "what".
func BenchmarkBot(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("CPU time and memory are read from /proc")
	}
	plainDice := workload{rolls: commonDice}
	var peer *figures
	if dir := os.Getenv("LAWSPEAKER_PEER"); dir != "" {
		b.Run("peer", func(b *testing.B) {
			peer = new(measureBot(b, program{dir: dir, args: []string{"node", "bot.js"}}, plainDice, nil))
		})
	}
	if args := strings.Fields(os.Getenv("LAWSPEAKER_BENCH_BOT")); len(args) > 0 {
		b.Run("other", func(b *testing.B) { measureBot(b, program{args: args}, plainDice, peer) })
	}
	b.Run("lawspeaker", func(b *testing.B) {
		ours := buildLawspeaker(b)
		b.Run("dice", func(b *testing.B) { measureBot(b, ours, plainDice, peer) })
		b.Run("campaign-dice", func(b *testing.B) { measureBot(b, ours, workload{campaignSetUp, commonDice}, peer) })
		b.Run("campaign-skill", func(b *testing.B) { measureBot(b, ours, skillRolls, peer) })
		b.Run("campaign-spells", func(b *testing.B) { measureBot(b, ours, workload{spellsUp, []string{"ride"}}, peer) })
	})
}

type figures struct{ rollsPerSecond, peakMiB float64 }

func measureBot(b *testing.B, bot program, w workload, peer *figures) figures {
	b.Helper()
	discord := discordtest.Start(b)
	running := bot.start(b, discord)
	l := w.prepare(b, discord, usualServers)

	cpuBefore, began := running.cpuTime(), time.Now()
	latencies := l.run(b, func(int) bool { return b.Loop() })
	rolls := float64(len(latencies))
	got := figures{rolls / time.Since(began).Seconds(), running.peakMiB()}

	b.ReportMetric(0, "ns/op") // misleading when rolls overlap
	b.ReportMetric(got.rollsPerSecond, "rolls/s")
	reportLatency(b, latencies)
	b.ReportMetric(float64((running.cpuTime()-cpuBefore).Microseconds())/rolls, "cpu-µs/roll")
	b.ReportMetric(got.peakMiB, "peak-MiB")
	if peer != nil {
		b.ReportMetric(got.rollsPerSecond/peer.rollsPerSecond, "speed/peer")
		b.ReportMetric(got.peakMiB/peer.peakMiB, "memory/peer")
	}
	return got
}

func reportLatency(b *testing.B, sorted []time.Duration) {
	b.Helper()
	b.ReportMetric(sorted[len(sorted)*99/100].Seconds()*1000, "p99-ms")
}
