package bench_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"
	"text/tabwriter"

	"lawspeaker/commands/commandtest"
)

const (
	largeSize = 10
	// maxRows are printed of each table, without -v.
	maxRows = 15
	// plainRoll is the measure of the rest. It is timed all through a run, since the machine's pace changes.
	plainRoll     = "/roll hide"
	scenesPerRoll = 10
	// slowCompletion is how many rolls an autocomplete may take before it is counted as slow.
	slowCompletion = 25
)

// BenchmarkEverything times every command, control and autocomplete, once in each loop, and fails on a refusal.
// Run it with -benchtime 3x. With -v it prints every row.
func BenchmarkEverything(b *testing.B) {
	for _, game := range benchGames {
		b.Run(game.id, func(b *testing.B) {
			usual, large := game.script(b, 1), game.script(b, largeSize)
			terminal, largeTerminal := newTerminalFront(b, usual), newTerminalFront(b, large)
			fronts := [len(columns)]front{terminal, largeTerminal, newDiscordFront(b, usual), newDiscordFront(b, large)}
			b.Run("commands", func(b *testing.B) { game.benchCommands(b, fronts, game.survey(b, terminal, largeTerminal).scenes) })
			b.Run("autocomplete-fight", func(b *testing.B) { game.benchCompletions(b, fronts, fightChannel) })
			b.Run("autocomplete-peace", func(b *testing.B) { game.benchCompletions(b, fronts, peaceChannel) })
		})
	}
}

func (g benchGame) benchCommands(b *testing.B, fronts [len(columns)]front, scenes []scene) {
	b.Helper()
	var trials []trial
	var rows, rolls []*row
	for at, lines := range scenes {
		if at%scenesPerRoll == 0 {
			// The first roll fills the caches that putting the world back has emptied.
			rolling := trialOf(scene{":as " + g.party[1], plainRoll, plainRoll})
			trials, rolls = append(trials, rolling), append(rolls, rolling.rows[2])
		}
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
	report(b, rows, median(rolls))
}

func (g benchGame) benchCompletions(b *testing.B, fronts [len(columns)]front, channel string) {
	b.Helper()
	all := g.completions(b, commandtest.Catalog())
	for b.Loop() {
		for column, f := range fronts {
			f.begin()
			mustPlay(b, f, ":channel "+channel)
			// The first comes twice, since it finds all else cold after the world has been put back.
			for _, each := range slices.Concat(all[:1], all) {
				// A commit empties the readers' page caches, which is how a first keystroke finds them.
				mustPlay(b, f, ":as "+g.party[1])
				each.roll.note(column, mustPlay(b, f, plainRoll))
				mustPlay(b, f, ":as "+each.user)
				each.note(column, f.complete(each.route))
			}
		}
	}
	var rows, rolls []*row
	for _, each := range all {
		rows, rolls = append(rows, each.row), append(rolls, each.roll)
	}
	roll, slow := median(rolls), [2]float64{}
	for _, each := range rows {
		for size := range slow {
			if in := each.in(roll); max(in[size], in[size+2]) > slowCompletion {
				slow[size]++
			}
		}
	}
	report(b, rows, roll)
	b.ReportMetric(slow[0], "slow-usual")
	b.ReportMetric(slow[1], "slow-large")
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
		if in := each.in(roll); !printed[each.name] && (testing.Verbose() || len(printed) < maxRows) {
			printed[each.name] = true
			text += fmt.Sprintf("%.60s\t%.1f\t%.1f\t%.1f\t%.1f\n", each.name, in[0], in[1], in[2], in[3])
		}
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	if _, err := fmt.Fprint(out, text); err != nil {
		b.Fatal(err)
	}
	if err := out.Flush(); err != nil {
		b.Fatal(err)
	}
}
