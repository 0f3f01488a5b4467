package table

import (
	"fmt"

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

// Figures implements Figured.
func (t RandomTable) Figures(*Homebrew) (lines []string) {
	from := 1
	for _, row := range t.Rows {
		faces := fmt.Sprint(row.To)
		if from < row.To {
			faces = fmt.Sprint(from, "-", row.To)
		}
		from = row.To + 1
		lines = append(lines, FigureLine(faces, row.Name, Figure("d%d of them", row.CountDie), row.Summary, Figure("roll on %s", row.Then)))
	}
	return lines
}
