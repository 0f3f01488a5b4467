package table

import (
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
)

// Figure words one figure of an entry, or nothing if it is the zero value: Figure("hide %d", 2).
func Figure[T comparable](format string, value T) string {
	if value == *new(T) {
		return ""
	}
	return fmt.Sprintf(format, value)
}

// FigureIf is a figure's words if it holds.
func FigureIf(holds bool, words string) string {
	if !holds {
		return ""
	}
	return words
}

// FigureLine joins the figures that are not empty.
func FigureLine(figures ...string) string { return prose.Join(" · ", figures...) }

// FigureList words a list among an entry's figures, or nothing if it is empty.
func FigureList[Word ~string](label string, list []Word) string {
	if len(list) == 0 {
		return ""
	}
	return label + ": " + strings.Join(WordsOf(list...), ", ")
}

// A Figured entry words its own figures for look-up, a few to a line. Empty lines are left out.
// Any other entry is shown field by field.
type Figured interface {
	Figures(own *Homebrew) []string
}
