// Package markup marks up a reply's text without choosing how it is shown.
//
// Marked spans lie between two control characters, which no user's text can
// hold. All else is plain, so a renderer escapes everything that it did not mark.
package markup

import (
	"cmp"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"time"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	opening = "\x02"
	closing = "\x03"
)

// A Kind is how a span is shown. Its values are stored in the journal.
type Kind byte

// The kinds of span.
const (
	PlainSpan   Kind = 0
	BoldSpan    Kind = 'b'
	CodeSpan    Kind = 'c'
	UserSpan    Kind = 'u'
	RoleSpan    Kind = 'r'
	ChannelSpan Kind = 'h'
	TimeSpan    Kind = 't'
	// RelativeSpan holds a time, as TimeSpan does.
	RelativeSpan Kind = 'T'
)

func mark(kind Kind, text string) string { return opening + string(kind) + Clean(text) + closing }

// Bold stresses text.
func Bold(text string) string { return mark(BoldSpan, text) }

// Boldf stresses formatted text.
func Boldf(format string, args ...any) string { return Bold(fmt.Sprintf(format, args...)) }

// Code sets off a command or dice.
func Code(text string) string { return mark(CodeSpan, text) }

// User names a user. It notifies them only if the message also pings them.
func User(id table.UserID) string { return mark(UserSpan, string(id)) }

// Users names several.
func Users(ids []table.UserID) string {
	return strings.Join(prose.Each(ids, User), ", ")
}

// Role names a role.
func Role(id string) string { return mark(RoleSpan, id) }

// Channel names a channel.
func Channel(id string) string { return mark(ChannelSpan, id) }

// Time shows an instant, in the reader's own zone where that is known.
func Time(t time.Time) string { return mark(TimeSpan, strconv.FormatInt(t.Unix(), 10)) }

// Relative shows an instant as "in 3 hours", where a front end can keep that true, and otherwise as Time does.
func Relative(t time.Time) string { return mark(RelativeSpan, strconv.FormatInt(t.Unix(), 10)) }

// Stress makes bold what is plain in a line of marked text.
func Stress(line string) string {
	var stressed strings.Builder
	for kind, text := range Spans(line) {
		stressed.WriteString(mark(cmp.Or(kind, BoldSpan), text))
	}
	return stressed.String()
}

// Clean makes text safe to put in one line of a reply.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t' || r == '\u2028' || r == '\u2029':
			return ' '
		case names.IsControl(r):
			return -1
		default:
			return r
		}
	}, text)
}

// CleanLines is Clean for text of several lines.
func CleanLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Clean(line)
	}
	return strings.Join(lines, "\n")
}

// Spans walks one line of marked text. What it yields is clean.
func Spans(line string) iter.Seq2[Kind, string] {
	return func(yield func(Kind, string) bool) {
		for line != "" {
			plain, rest, _ := strings.Cut(line, opening)
			var marked string
			marked, line, _ = strings.Cut(rest, closing)
			if plain != "" && !yield(PlainSpan, Clean(plain)) {
				return
			}
			if len(marked) > 1 && !yield(Kind(marked[0]), Clean(marked[1:])) {
				return
			}
		}
	}
}

// Plain is marked text without its marks.
func Plain(text string) string {
	var plain strings.Builder
	for _, span := range Spans(text) {
		plain.WriteString(span)
	}
	return plain.String()
}

// Headline is the first line of marked text, cut to about the given number of characters.
func Headline(text string, most int) string {
	line, _, _ := strings.Cut(text, "\n")
	var short strings.Builder
	for kind, span := range Spans(line) {
		cut := false
		if kind == PlainSpan || kind == BoldSpan || kind == CodeSpan {
			runes := []rune(span)
			cut = len(runes) > most
			if cut {
				span = string(runes[:most]) + "…"
			}
			most -= len(runes)
		}
		if kind != PlainSpan {
			span = mark(kind, span)
		}
		short.WriteString(span)
		if cut {
			break
		}
	}
	return short.String()
}
