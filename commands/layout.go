package commands

import (
	"strings"

	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

// Lines joins the lines that are not empty.
func Lines(lines ...string) string { return prose.Join("\n", lines...) }

// Headed is a line of plain entries after a bold label, or empty without any.
func Headed(label string, entries ...string) string {
	list := strings.Join(entries, ", ")
	return prose.If(list != "", markup.Bold(label)+" "+markup.Clean(list))
}

// Block is some lines under a bold title, or empty without any. A single one shares the title's line.
func Block(title string, lines []string) string {
	switch len(lines) {
	case 0:
		return ""
	case 1:
		return prose.Dotted(markup.Bold(title), lines[0])
	default:
		return Lines(markup.Bold(title), Lines(lines...))
	}
}
