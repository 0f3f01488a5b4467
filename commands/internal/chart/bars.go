package chart

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
)

const barWidth = 32

var (
	eighths = []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}
	heights = []rune("▁▂▃▄▅▆▇█")
)

type row struct {
	label string
	value float64
	note  string
}

// bars is the chart in text.
func (c Chart) bars() string {
	lines := []string{prose.Dotted(c.Title, c.Axis)}
	if c.Form == Lines {
		return commands.Lines(append(lines, c.sparklines()...)...)
	}
	rows, widest, most := c.rows(), 0, math.SmallestNonzeroFloat64
	for _, each := range rows {
		widest, most = max(widest, utf8.RuneCountInString(each.label)), max(most, each.value)
	}
	for _, each := range rows {
		length := int(math.Round(each.value / most * barWidth * 8))
		bar := strings.Repeat("█", length/8) + eighths[length%8]
		lines = append(lines, fmt.Sprintf("%*s │%s %s", widest, each.label, bar, prose.Dotted(c.figure(each.value), each.note)))
	}
	return commands.Lines(append(lines, c.Level.Name)...)
}

func (c Chart) rows() (rows []row) {
	for at, label := range c.Labels {
		if c.Parted {
			top := slices.MaxFunc(c.Series, func(a, b Series) int { return int(math.Copysign(1, a.Values[at]-b.Values[at])) })
			rows = append(rows, row{label: label, value: top.Values[at], note: top.Name})
			continue
		}
		for _, series := range c.Series {
			rows = append(rows, row{label: label, value: series.Values[at], note: series.Name})
			label = ""
		}
	}
	// A run of rows of one series needs its name once, and a lone series not at all.
	for at := len(rows) - 1; at >= 0; at-- {
		if len(c.Series) == 1 || (at > 0 && rows[at].note == rows[at-1].note) {
			rows[at].note = ""
		}
	}
	return rows
}

func (c Chart) sparklines() (lines []string) {
	least, most := c.span()
	for _, series := range c.Series {
		var line []rune
		for _, value := range series.Values {
			line = append(line, heights[int((value-least)/max(1, most-least)*float64(len(heights)-1))])
		}
		lines = append(lines, fmt.Sprintf("%s %s %s", string(line), series.Name, c.figure(series.Values[len(series.Values)-1])))
	}
	return lines
}

func (c Chart) span() (least, most float64) {
	all := slices.Clone(c.Level.Values)
	for _, series := range c.Series {
		all = append(all, series.Values...)
	}
	return slices.Min(all), slices.Max(all)
}
