package odds

import (
	"iter"
	"maps"

	"lawspeaker/commands/internal/chart"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/exact"
)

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
