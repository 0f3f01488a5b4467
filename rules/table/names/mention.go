package names

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Substitute replaces the names that stand in a text as whole words. Where several start at one place the longest counts,
// so "Ork 2" can be kept, by mapping it to itself, while "Ork" is replaced.
func Substitute(text string, replacements map[string]string) string {
	var out strings.Builder
	inWord := false
	for text != "" {
		if name := longestAtStart(text, replacements); name != "" && !inWord {
			out.WriteString(replacements[name])
			text = text[len(name):]
			continue
		}
		first, size := utf8.DecodeRuneInString(text)
		out.WriteString(text[:size])
		text, inWord = text[size:], isOfWord(first)
	}
	return out.String()
}

func longestAtStart(text string, replacements map[string]string) (longest string) {
	for name := range replacements {
		rest, starts := strings.CutPrefix(text, name)
		if !starts || len(name) <= len(longest) {
			continue
		}
		if next, _ := utf8.DecodeRuneInString(rest); !isOfWord(next) {
			longest = name
		}
	}
	return longest
}

func isOfWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
