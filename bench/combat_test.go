package bench_test

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// timeLine gives the median time of a line. Restore runs after each, untimed.
func timeLine(b *testing.B, f front, line, restore string) time.Duration {
	b.Helper()
	var times []time.Duration
	for b.Loop() {
		times = append(times, mustPlay(b, f, line))
		if restore != "" {
			mustPlay(b, f, restore)
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2]), "ns/op")
	return times[len(times)/2]
}

// BenchmarkCombat compares a melee phase of 100 with one of 10, and an attack with a roll, each on disk.
// The terminal's times include drawing the tracker, which on Discord comes after the answer.
func BenchmarkCombat(b *testing.B) {
	b.Run("terminal", func(b *testing.B) { benchCombat(b, newTerminalFront) })
	b.Run("Discord", func(b *testing.B) { benchCombat(b, newDiscordFront) })
}

func benchCombat[F front](b *testing.B, open func(testing.TB, []string) F) {
	b.Helper()
	fight := func(b *testing.B, size int) front {
		b.Helper()
		f := open(b, []string{
			"/campaign sample", "/combat start", "/combat join",
			fmt.Sprint("/combat add soldier side:party count:", size/2-1), fmt.Sprint("/combat add ork count:", size/2),
			"/combat declare action:attack", "/combat next",
		})
		f.begin()
		return f
	}
	var ten, roll time.Duration
	b.Run("phase-10", func(b *testing.B) { ten = timeLine(b, fight(b, 10), "/combat next", "/undo") })
	b.Run("phase-100", func(b *testing.B) {
		b.ReportMetric(float64(timeLine(b, fight(b, 100), "/combat next", "/undo"))/float64(ten), "time/phase-10")
	})
	b.Run("roll", func(b *testing.B) {
		f := fight(b, 10)
		// A sync is slower until the write-ahead log has grown to its usual size, which takes a roll far longer than an attack.
		for range 2500 {
			mustPlay(b, f, "/roll sword attack")
		}
		roll = timeLine(b, f, "/roll sword attack", "")
	})
	b.Run("attack", func(b *testing.B) {
		b.ReportMetric(float64(timeLine(b, fight(b, 10), "/combat attack Ork 1", "/undo"))/float64(roll), "time/roll")
	})
}
