// Package names finds what people mean by the names they type.
package names

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"lawspeaker/rules/refusal"
)

// MaxLength is the most characters in the name of anything.
const MaxLength = 60

// Fold reduces a name to what tells it from others: no case, accents, spacing or punctuation.
func Fold(name string) string { return string(foldInto(make([]byte, 0, MaxLength), name)) }

// IsFolded reports whether folded is what Fold makes of name, without making it.
func IsFolded(folded, name string) bool {
	return string(foldInto(make([]byte, 0, MaxLength), name)) == folded
}

// Same reports whether two names differ only in what Fold drops.
func Same(a, b string) bool { return a == b || IsFolded(Fold(a), b) }

// foldInto fills an empty buffer.
func foldInto(folded []byte, name string) []byte {
	for _, b := range []byte(name) {
		switch {
		case b >= utf8.RuneSelf:
			return append(folded[:0], foldUnicode(name)...)
		case 'a' <= b|' ' && b|' ' <= 'z', '0' <= b && b <= '9':
			folded = append(folded, b|' ')
		}
	}
	return folded
}

// foldUnicode is the whole rule. Fold takes a short cut for ASCII, which most names are.
func foldUnicode(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || (r > unicode.MaxLatin1 && unicode.Is(unicode.So, r)) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(name))
}

// Exact returns the candidate that differs from name only in what Fold drops.
func Exact(name string, candidates []string) (string, bool) {
	folded := Fold(name)
	at := slices.IndexFunc(candidates, func(candidate string) bool { return IsFolded(folded, candidate) })
	if at < 0 {
		return "", false
	}
	return candidates[at], true
}

// Distinct lists names in order, each once.
func Distinct(all []string) []string { return slices.Compact(slices.Sorted(slices.Values(all))) }

// Numbered returns a name that is not taken: the plain one, or else that with the lowest free number.
func Numbered(name string, taken []string) string {
	for number, free := 2, name; ; number++ {
		if _, clash := Exact(free, taken); !clash {
			return free
		}
		free = fmt.Sprintf("%.55s %d", name, number)
	}
}

// Spaced has one space between words, and none around them. Most names already do, and cost nothing.
func Spaced(name string) string {
	isOdd := func(r rune) bool { return r != ' ' && unicode.IsSpace(r) }
	name = strings.TrimSpace(name)
	if !strings.Contains(name, "  ") && !strings.ContainsFunc(name, isOdd) {
		return name
	}
	return strings.Join(strings.Fields(name), " ")
}

// Tidy checks a new name and evens out its spacing. Kind is what it names, for the refusal.
func Tidy(kind, name string) (string, error) {
	name = Spaced(name)
	switch {
	case IsFolded("", name):
		return "", refusal.Newf("A %s needs a name with a letter or a digit in it.", kind)
	case utf8.RuneCountInString(name) > MaxLength:
		return "", refusal.Newf("The %s name \"%.20s…\" is longer than %d characters.", kind, name, MaxLength)
	case strings.ContainsFunc(name, IsControl):
		return "", refusal.Newf("The %s name %q holds a control character.", kind, name)
	}
	return name, nil
}

// IsControl reports whether a character would act on a display instead of showing on it.
func IsControl(r rune) bool {
	return unicode.IsControl(r) || (r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r))
}

// Split reads a list of names separated by commas, leaving out empty ones.
// A comma inside brackets belongs to its name.
func Split(list string) []string {
	if list == "" {
		return nil
	}
	var found []string
	depth, start := 0, 0
	for at, r := range list + "," {
		switch {
		case r == '(':
			depth++
		case r == ')' && depth > 0:
			depth--
		case at == len(list) || (depth == 0 && (r == ',' || r == ';')):
			if name := strings.TrimSpace(list[start:at]); name != "" {
				found = append(found, name)
			}
			start = at + 1
		}
	}
	return found
}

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
