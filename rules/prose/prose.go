// Package prose puts numbers and lists into English, the same way for every rule and reply.
package prose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"
)

// Count gives a number with its noun: "1 check", "2 checks".
func Count(n int, noun string) string { return strconv.Itoa(n) + " " + english.PluralWord(n, noun, "") }

// Times is a name, with the count if there are several: "3 × Ruby".
func Times(count int, name string) string {
	if count > 1 {
		return fmt.Sprintf("%d × %s", count, name)
	}
	return name
}

// Signed words an amount on its own: "+2" or "−5".
func Signed(amount int) string { return strings.Replace(fmt.Sprintf("%+d", amount), "-", "−", 1) }

func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Optional words a value, or nothing if it is the zero value: Optional("hide %d", 2).
func Optional[T comparable](format string, value T) string {
	if value == *new(T) {
		return ""
	}
	return fmt.Sprintf(format, value)
}

// If is some words while they hold, and otherwise nothing.
func If(holds bool, words string) string {
	if !holds {
		return ""
	}
	return words
}

// Each words every entry of a list.
func Each[T any](list []T, word func(T) string) []string {
	words := make([]string, len(list))
	for at, entry := range list {
		words[at] = word(entry)
	}
	return words
}

// Strings is Each for entries that word themselves.
func Strings[T fmt.Stringer](list []T) []string { return Each(list, T.String) }

// Given leaves out the parts that are empty.
func Given(parts ...string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
}

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string { return strings.Join(Given(parts...), separator) }

// Dotted joins the parts of one line that are not empty.
func Dotted(parts ...string) string { return Join(" · ", parts...) }

// Bracketed follows a name with the notes that are not empty: "Healing (Sorana, spent)".
func Bracketed(name string, notes ...string) string {
	return name + Optional(" (%s)", Join(", ", notes...))
}

// And lists words in a sentence: "Hide, Sneak and Climb".
func And(words []string) string { return english.WordSeries(words, "and") }

// Labelled is a line of entries, or empty without any: "Failed: Ulf, Asa".
func Labelled[Word ~string](label string, entries []Word) string {
	if len(entries) == 0 {
		return ""
	}
	return label + ": " + strings.Join(Each(entries, func(word Word) string { return string(word) }), ", ")
}

// Tallied names each entry once, with how often it comes: "Hide ×2".
func Tallied(entries []string) []string { return TalliedWith(entries, nil) }

// TalliedWith is Tallied for entries of which some have come so many further times.
func TalliedWith(entries []string, further map[string]int) (tallied []string) {
	counts := map[string]int{}
	for _, entry := range entries {
		counts[entry]++
		if counts[entry] == 1 {
			tallied = append(tallied, entry)
		}
	}
	for at, entry := range tallied {
		if count := counts[entry] + further[entry]; count > 1 {
			tallied[at] = fmt.Sprintf("%s ×%d", entry, count)
		}
	}
	return tallied
}
