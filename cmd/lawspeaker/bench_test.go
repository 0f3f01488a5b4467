package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"testing"
	"text/tabwriter"
	"time"
)

const (
	largeSize = 10
	// mostRows are printed of each table, without -v.
	mostRows = 12
)

// The columns are the terminal, usual and large, and then the same through Discord.
const columns = 4

// A row is a trial's best time in each column, which is the one least disturbed by the machine.
type row struct {
	trial
	best [columns]time.Duration
}

func rowsOf(trials ...trial) (rows []*row) {
	for _, each := range trials {
		rows = append(rows, &row{trial: each})
	}
	return rows
}

func (r *row) measure(fronts [columns]*front) {
	for at, f := range fronts {
		if took := r.time(f); r.best[at] == 0 || took < r.best[at] {
			r.best[at] = took
		}
	}
}

// in holds both sizes against the usual campaign's roll.
func (r *row) in(roll *row) (ratios []float64) {
	for at, best := range r.best {
		ratios = append(ratios, float64(best)/float64(roll.best[at-at%2]))
	}
	return ratios
}

// BenchmarkEverything times every command, control and autocomplete, once in each loop. Run it with -benchtime 5x.
// With -v it prints them all, and why some were refused.
func BenchmarkEverything(b *testing.B) {
	// The examples name files there.
	b.Chdir("../../examples")
	for _, game := range benchGames {
		b.Run(game.id, func(b *testing.B) {
			usual, table := terminalFront(b, game.script(1))
			large, _ := terminalFront(b, game.script(largeSize))
			fronts := [columns]*front{usual, large, discordFront(b, game.script(1)), discordFront(b, game.script(largeSize))}
			trials, refused := scout{game, usual.world, table}.lineTrials()
			lines, completions := rowsOf(trials...), rowsOf(game.completionTrials(usual.Catalog)...)
			roll := &row{trial: lineTrial("/roll", append(game.seats()[1], "/roll hide"), false)}
			for b.Loop() {
				for _, each := range slices.Concat(lines, completions, []*row{roll, roll}) {
					each.measure(fronts)
				}
				for _, f := range fronts {
					f.restore()
				}
			}
			printWorst(b, "Commands and controls", lines, roll)
			printWorst(b, "Autocomplete", completions, roll)
			for _, why := range refused {
				if testing.Verbose() {
					fmt.Printf("Refused: %.200q\n", why)
				}
			}
			partly := count(lines, func(r *row) bool { return slices.Contains(r.best[:], 0) })
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(roll.best[0].Microseconds()), "terminal-µs/roll")
			b.ReportMetric(float64(roll.best[2].Microseconds()), "discord-µs/roll")
			b.ReportMetric(float64(len(lines))-partly, "run")
			b.ReportMetric(float64(len(refused))+partly, "refused")
			b.ReportMetric(float64(len(completions)), "completions")
			b.ReportMetric(count(completions, func(r *row) bool { return max(r.in(roll)[0], r.in(roll)[2]) > 1 }), "slow-usual")
			b.ReportMetric(count(completions, func(r *row) bool { return max(r.in(roll)[1], r.in(roll)[3]) > 1 }), "slow-large")
		})
	}
}

func count(rows []*row, counts func(*row) bool) float64 {
	return float64(len(rows) - len(slices.DeleteFunc(slices.Clone(rows), counts)))
}

func printWorst(b *testing.B, title string, rows []*row, roll *row) {
	b.Helper()
	slices.SortFunc(rows, func(x, y *row) int { return cmp.Compare(slices.Max(y.in(roll)), slices.Max(x.in(roll))) })
	if !testing.Verbose() {
		rows = rows[:min(len(rows), mostRows)]
	}
	text := fmt.Sprintf("\n%s, in rolls\tterminal\t×%[2]d\tDiscord\t×%[2]d\n", title, largeSize)
	for _, each := range rows {
		in := each.in(roll)
		text += fmt.Sprintf("%.60s\t%.1f\t%.1f\t%.1f\t%.1f\n", each.name, in[0], in[1], in[2], in[3])
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, err := fmt.Fprint(out, text)
	if err = cmp.Or(err, out.Flush()); err != nil {
		b.Fatal(err)
	}
}
