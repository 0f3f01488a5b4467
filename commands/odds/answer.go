package odds

import (
	"errors"
	"iter"
	"maps"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/chart"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/exact"
)

// An answer is a few lines, with their chart and their data.
type answer struct {
	lines []string
	chart chart.Chart
	data  commands.Data
}

// later works an answer out once the database is let go.
func later(c *commands.Context, work func() (answer, error)) (commands.Reply, error) {
	return c.Defer(func() (commands.Reply, error) {
		found, err := work()
		if errors.Is(err, dice.ErrTooManyWays) {
			err = refusal.Newf("That can fall in too many ways to work out exactly within a second. Try one target, or fewer rerolls.")
		}
		if err != nil {
			return commands.Reply{}, err
		}
		reply := commands.Whisper(found.lines...)
		reply.Data = found.data
		if found.chart.Labels == nil {
			return reply, nil
		}
		return found.chart.AddTo(reply, c.Request)
	}), nil
}

// percent words an exact chance. One that falls short of 1, however slightly, never shows as 100%.
func percent(chance float64) string {
	const almostCertain = 0.999999
	if chance < 1 {
		chance = min(chance, almostCertain)
	}
	return markup.Bold(chart.Percent(chance))
}

// possible lists the levels that can come, worst first.
func possible(levels exact.Levels) iter.Seq2[string, float64] {
	return func(yield func(string, float64) bool) {
		for level, chance := range levels {
			if chance > 0 && !yield(table.Level(level).String(), dice.Settled(chance)) {
				return
			}
		}
	}
}

func dataOfLevels(levels exact.Levels) map[string]float64 { return maps.Collect(possible(levels)) }

func describeLevels(levels exact.Levels) string {
	var parts []string
	for level, chance := range possible(levels) {
		parts = append(parts, level+" "+chart.Percent(chance))
	}
	return prose.Dotted(parts...)
}

func chartOfLevels(title string, levels exact.Levels) chart.Chart {
	var labels []string
	var chances []float64
	for level, chance := range possible(levels) {
		labels, chances = append(labels, level), append(chances, chance)
	}
	return chartOfChances(title, labels, chances...)
}

func chartOfChances(title string, labels []string, chances ...float64) chart.Chart {
	return chart.Chart{Title: markup.Clean(title), Labels: labels, Series: []chart.Series{{Values: chances}}, Chances: true}
}
