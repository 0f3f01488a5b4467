package table

import "strings"

// FigureList words a list among an entry's figures, or nothing if it is empty.
func FigureList[Word ~string](label string, list []Word) string {
	if len(list) == 0 {
		return ""
	}
	return label + ": " + strings.Join(WordsOf(list...), ", ")
}
