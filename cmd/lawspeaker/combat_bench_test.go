package main

import (
	"fmt"
	"testing"
	"time"

	"lawspeaker/commands/console"
)

// timeLine gives the mean time of a line at the terminal's table. Restore runs after each, untimed.
func timeLine(b *testing.B, terminal *console.Table, line, restore string) time.Duration {
	b.Helper()
	var spent time.Duration
	runs := 0
	for b.Loop() {
		began := time.Now()
		playAll(b, terminal, line)
		if spent, runs = spent+time.Since(began), runs+1; restore != "" {
			playAll(b, terminal, restore)
		}
	}
	b.ReportMetric(float64(spent.Nanoseconds())/float64(runs), "ns/op")
	return spent / time.Duration(runs)
}

// BenchmarkCombat compares a melee phase of 100 with one of 10, and an attack with a roll, each on disk and with its tracker drawn.
func BenchmarkCombat(b *testing.B) {
	fight := func(b *testing.B, size int) *console.Table {
		b.Helper()
		terminal := newTerminal(b)
		playAll(b, terminal, "/campaign sample", "/combat start", "/combat join",
			fmt.Sprint("/combat add soldier side:party count:", size/2-1), fmt.Sprint("/combat add ork count:", size/2),
			"/combat declare action:attack", "/combat next")
		return terminal
	}
	var ten, roll time.Duration
	b.Run("phase-10", func(b *testing.B) { ten = timeLine(b, fight(b, 10), "/combat next", "/undo") })
	b.Run("phase-100", func(b *testing.B) {
		b.ReportMetric(float64(timeLine(b, fight(b, 100), "/combat next", "/undo"))/float64(ten), "time/phase-10")
	})
	b.Run("roll", func(b *testing.B) { roll = timeLine(b, fight(b, 10), "/roll sword attack", "") })
	b.Run("attack", func(b *testing.B) {
		b.ReportMetric(float64(timeLine(b, fight(b, 10), "/combat attack Ork 1", "/undo"))/float64(roll), "time/roll")
	})
}
