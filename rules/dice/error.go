package dice

import (
	"strings"
	"unicode/utf8"

	"lawspeaker/rules/refusal"
)

const excerptLength = 16

// errorAt places a player's mistake at a byte offset of text, which it quotes without escaping.
func errorAt(text string, offset int, problem string) error {
	position := utf8.RuneCountInString(text[:offset])
	place := "at the end"
	if rest := strings.TrimSpace(text[offset:]); rest != "" {
		place = "at “" + cut(strings.ToValidUTF8(rest, "�"), excerptLength) + "”"
	}
	return refusal.Newf("%s (column %d, %s).", problem, position+1, place)
}
