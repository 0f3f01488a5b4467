package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"
	"text/tabwriter"
)

const (
	largeSize = 10
	// mostRows are printed of each table, without -v.
	mostRows = 15
)

// BenchmarkEverything times every command, control and autocomplete, once in each loop, and fails on a refusal.
// Run it with -benchtime 3x. With -v it prints every row.
func BenchmarkEverything(b *testing.B) {
	for _, game := range benchGames {
		b.Run(game.id, func(b *testing.B) {
			usual, large := game.script(b, 1), game.script(b, largeSize)
			fronts := [len(columns)]front{newTerminalFront(b, usual), newTerminalFront(b, large), newDiscordFront(b, usual), newDiscordFront(b, large)}
			b.Run("commands", func(b *testing.B) { game.benchCommands(b, fronts) })
			b.Run("autocomplete", func(b *testing.B) { game.benchCompletions(b, fronts) })
		})
	}
}

// rollTrial is the measure of the rest: a plain character's skill roll, in one row that keeps the best of a few.
func (g benchGame) rollTrial() (trial, *row) {
	t, roll := trialOf(scene{":as " + g.party[1], "/roll hide", "/roll hide", "/roll hide"}), &row{}
	for at := range t.rows {
		t.rows[at] = roll
	}
	return t, roll
}

func (g benchGame) benchCommands(b *testing.B, fronts [len(columns)]front) {
	b.Helper()
	rolls, roll := g.rollTrial()
	trials, rows := []trial{rolls}, []*row{}
	for _, lines := range g.scenes(b, newCatalog()) {
		added := trialOf(lines)
		trials, rows = append(trials, added), slices.AppendSeq(rows, maps.Values(added.rows))
	}
	for b.Loop() {
		for column, f := range fronts {
			for _, each := range trials {
				each.measure(b, f, column)
			}
		}
	}
	report(b, rows, roll)
}

func (g benchGame) benchCompletions(b *testing.B, fronts [len(columns)]front) {
	b.Helper()
	rolls, roll := g.rollTrial()
	all := g.completions(b, newCatalog())
	for b.Loop() {
		for column, f := range fronts {
			rolls.measure(b, f, column)
			measureCompletions(b, all, f, column)
		}
	}
	var rows []*row
	var slowUsual, slowLarge float64
	for _, each := range all {
		in := each.in(roll)
		if rows = append(rows, each.row); max(in[0], in[2]) > 1 {
			slowUsual++
		}
		if max(in[1], in[3]) > 1 {
			slowLarge++
		}
	}
	report(b, rows, roll)
	b.ReportMetric(slowUsual, "slow-usual")
	b.ReportMetric(slowLarge, "slow-large")
}

// report prints the worst first. Of the rows with one name, it prints only the worst.
func report(b *testing.B, rows []*row, roll *row) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(roll.best[0].Microseconds()), "terminal-µs/roll")
	b.ReportMetric(float64(roll.best[2].Microseconds()), "discord-µs/roll")
	b.ReportMetric(float64(len(rows)), "timed")
	slices.SortFunc(rows, func(x, y *row) int { return cmp.Compare(slices.Max(y.in(roll)), slices.Max(x.in(roll))) })
	text, printed := fmt.Sprintf("\nIn rolls\tterminal\t×%[1]d\tDiscord\t×%[1]d\n", largeSize), map[string]bool{}
	for _, each := range rows {
		if in := each.in(roll); !printed[each.name] && (testing.Verbose() || len(printed) < mostRows) {
			printed[each.name] = true
			text += fmt.Sprintf("%.60s\t%.1f\t%.1f\t%.1f\t%.1f\n", each.name, in[0], in[1], in[2], in[3])
		}
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, err := fmt.Fprint(out, text)
	if err = cmp.Or(err, out.Flush()); err != nil {
		b.Fatal(err)
	}
}
