// Package chart draws figures: as a picture for Discord, and as bars of text for the terminal.
package chart

import (
	"fmt"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

type Form int

const (
	// Rows are bars that lie flat, each with its figure, for a few labels in words.
	Rows Form = iota
	// Columns stand side by side, for a run of numbers.
	Columns
	// Lines follow each series from label to label.
	Lines
)

// A Chart is some series of figures over the same labels.
type Chart struct {
	Form  Form
	Title string
	// Axis says what the labels are.
	Axis   string
	Labels []string
	Series []Series
	// Chances are shown as percentages. Other figures are whole numbers.
	Chances bool
	// Parted means that each label has a figure in only one series, which gives its colour.
	Parted bool
	// Level, if it has values, is a line across Columns to compare them with.
	Level Series
}

// A Series has a value for each label.
type Series struct {
	Name   string
	Values []float64
}

// maxAlt keeps within Discord's 1,024 characters.
const maxAlt = 1000

// AddTo attaches the chart to a reply. Drawing takes a while, so it belongs in a reply's Later.
func (c Chart) AddTo(reply commands.Reply, request commands.Request) (_ commands.Reply, err error) {
	file := commands.Attach(markup.Headline(c.Title, 40), "png", nil)
	file.Description = markup.Headline(c.describe(), maxAlt)
	if request.Terminal {
		file.Bars = c.bars()
	} else if file.Content, err = c.draw(); err != nil {
		return reply, fmt.Errorf("draw %s: %w", file.Name, err)
	}
	reply.Files = append(reply.Files, file)
	return reply, nil
}

func (c Chart) describe() string {
	var parts []string
	for _, series := range c.Series {
		var points []string
		for at, value := range series.Values {
			if value > 0 || !c.Parted {
				points = append(points, c.Labels[at]+": "+c.figure(value))
			}
		}
		parts = append(parts, strings.TrimPrefix(series.Name+", "+strings.Join(points, "; "), ", "))
	}
	kind := "Bar chart"
	if c.Form == Lines {
		kind = "Line chart"
	}
	return fmt.Sprintf("%s. %s. %s.", kind, prose.Dotted(c.Title, c.Axis), strings.Join(parts, ". "))
}

func (c Chart) figure(value float64) string {
	if c.Chances {
		return Percent(value)
	}
	return strconv.FormatFloat(value, 'f', 0, 64)
}

// Percent words a chance. Only what is certain is 100%, and only what is impossible 0%.
func Percent(chance float64) string {
	switch percent := 100 * chance; {
	case chance > 0 && percent < 0.005:
		return "<0.01%"
	case chance < 1-1e-12 && percent >= 99.995:
		return ">99.99%"
	default:
		return Decimal(percent, 2) + "%"
	}
}

// Decimal gives at most so many places, which must be one or more.
func Decimal(number float64, places int) string {
	text := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(number, 'f', places, 64), "0"), ".")
	if text == "-0" {
		return "0"
	}
	return text
}
