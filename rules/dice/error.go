package dice

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

const excerptLength = 16

// Error is a mistake in what a player typed. It quotes their text without escaping it.
type Error struct {
	Position int    // in runes from the start of the text
	Message  string // a whole sentence, which names the place if there is one
}

func (e *Error) Error() string { return e.Message }

// errorAt places a problem at a byte offset of text.
func errorAt(text string, offset int, problem string) *Error {
	position := utf8.RuneCountInString(text[:offset])
	place := "at the end"
	if rest := strings.TrimSpace(text[offset:]); rest != "" {
		place = "at “" + cut(strings.ToValidUTF8(rest, "�"), excerptLength) + "”"
	}
	return &Error{position, fmt.Sprintf("%s (column %d, %s).", problem, position+1, place)}
}
