package dice

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	widths "golang.org/x/text/width"
)

// A scanner walks the text. There is no list of tokens, since what a letter means depends on where
// it stands: d starts a die, a drop, a name or a comment. Copying a scanner is how to look ahead.
type scanner struct {
	text string
	at   int
	err  error
}

// fail keeps the first error and skips to the end, so that every loop in the grammar stops.
func (s *scanner) fail(at int, problem string) {
	if s.err == nil {
		s.err = errorAt(s.text, at, problem)
	}
	s.at = len(s.text)
}

func (s *scanner) rest() string {
	if s.err != nil {
		return ""
	}
	return s.text[s.at:]
}

// peek returns the next character, with its variants folded together, or 0 at the end.
func (s *scanner) peek() rune {
	if s.err != nil || s.at == len(s.text) {
		return 0
	}
	r := rune(s.text[s.at])
	switch {
	case r >= utf8.RuneSelf:
		return s.peekWide()
	case 'A' <= r && r <= 'Z':
		return r - 'A' + 'a'
	}
	return r
}

func (s *scanner) peekWide() rune {
	r, _ := utf8.DecodeRuneInString(s.rest())
	switch r {
	case '×':
		return '*'
	case '÷':
		return '/'
	case '−', '–':
		return '-'
	}
	return r
}

func (s *scanner) advance() {
	_, size := utf8.DecodeRuneInString(s.rest())
	s.at += size
}

func (s *scanner) accept(r rune) bool {
	if s.peek() != r {
		return false
	}
	s.advance()
	return true
}

func (s *scanner) acceptText(text string) bool {
	start := s.at
	for _, r := range text {
		if !s.accept(r) {
			s.at = start
			return false
		}
	}
	return true
}

func (s *scanner) skip(matches func(rune) bool) string {
	start := s.at
	for matches(s.peek()) {
		s.advance()
	}
	return s.text[start:s.at]
}

func (s *scanner) skipSpace() {
	for unicode.IsSpace(s.peek()) {
		s.advance()
	}
}

func (s *scanner) afterSpace() bool {
	r, _ := utf8.DecodeLastRuneInString(s.text[:s.at])
	return unicode.IsSpace(r)
}

func (s *scanner) atDigit() bool { return isDigit(s.peek()) }

func (s *scanner) integer() int64 {
	start := s.at
	value, err := strconv.ParseInt(s.skip(isDigit), 10, 64)
	if err != nil {
		s.fail(start, tooLarge)
		return 0
	}
	if s.atDecimals() {
		s.fail(start, "Use a whole number here")
	}
	return value
}

func (s scanner) atDecimals() bool { return s.accept('.') && s.atDigit() }

// narrowed turns the full-width digits, letters and signs of East Asian keyboards into ASCII.
func narrowed(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= '\u3000' }) {
		return text
	}
	return widths.Fold.String(text)
}

// signs reads any run of plus and minus signs.
func (s *scanner) signs() (negative bool) {
	for {
		s.skipSpace()
		if s.accept('-') {
			negative = !negative
		} else if !s.accept('+') {
			return negative
		}
	}
}

// relation returns "" if there is none.
func (s *scanner) relation() relation {
	if next := s.peek(); next != '!' && !startsRelation(next) {
		return ""
	}
	switch {
	case s.acceptText("!="), s.acceptText("<>"), s.accept('≠'):
		return unequal
	case s.peek() == '!':
		return ""
	case s.acceptText("<="), s.accept('≤'):
		return atMost
	case s.acceptText(">="), s.accept('≥'):
		return atLeast
	case s.accept('<'):
		return below
	case s.accept('>'):
		return above
	}
	s.advance()
	s.accept('=')
	return equal
}

func (s scanner) atRelation() bool { return s.relation() != "" }

func startsRelation(r rune) bool {
	return r == '<' || r == '>' || r == '=' || r == '≤' || r == '≥' || r == '≠'
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isWordPart(r rune) bool { return unicode.IsLetter(r) || isDigit(r) || r == '_' }
