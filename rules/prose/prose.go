// Package prose puts numbers and lists into English, the same way for every rule and reply.
package prose

import (
	"fmt"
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

// Capital begins text with a capital letter.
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
