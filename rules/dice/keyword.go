package dice

import "unicode"

type action int

const (
	selects action = iota
	rerolls
	explodes
	floors
	caps
	succeeds
	fails
	filters
	retries
	sorts
	marksCritical
	marksFumble
)

// The orders in which dice can be shown.
const (
	ascending  = "sa"
	descending = "sd"
)

// A keyword is one spelling of a modifier.
type keyword struct {
	text   string
	action action

	keep, highest            bool
	once, compound           bool
	penetrates, adds, byRank bool
	// implied is what a plain number means, if not exactly that face.
	implied     relation
	needsNumber bool
	alsoProse   bool // could begin a comment: "r u sure", "e.g."
}

// A keyword comes before any shorter one that it begins with.
var keywords = [...]keyword{
	{text: "kh", action: selects, keep: true, highest: true},
	{text: "kl", action: selects, keep: true},
	{text: "k", action: selects, keep: true, highest: true, alsoProse: true},
	{text: "dh", action: selects, highest: true},
	{text: "dl", action: selects},
	{text: "d", action: selects, needsNumber: true},
	{text: "ph", action: selects, highest: true, alsoProse: true},
	{text: "pl", action: selects, alsoProse: true},
	{text: "p", action: filters, needsNumber: true},
	{text: "roh", action: retries, byRank: true, highest: true, needsNumber: true},
	{text: "rol", action: retries, byRank: true, needsNumber: true},
	{text: "rah", action: retries, adds: true, byRank: true, highest: true, needsNumber: true},
	{text: "ral", action: retries, adds: true, byRank: true, needsNumber: true},
	{text: "ra", action: retries, adds: true, needsNumber: true},
	{text: "rg", action: rerolls, once: true, implied: atLeast, needsNumber: true},
	{text: "ro", action: rerolls, once: true},
	{text: "rr", action: rerolls},
	{text: "r", action: rerolls, alsoProse: true},
	{text: "irg", action: rerolls, implied: atLeast, needsNumber: true},
	{text: "ir", action: rerolls, implied: atMost, alsoProse: true},
	{text: "!!p", action: explodes, compound: true, penetrates: true},
	{text: "!!", action: explodes, compound: true},
	{text: "!p", action: explodes, penetrates: true},
	{text: "!", action: explodes},
	{text: "e", action: explodes, alsoProse: true},
	{text: "ie", action: explodes, implied: atLeast, alsoProse: true},
	{text: "min", action: floors, needsNumber: true},
	{text: "mi", action: floors, needsNumber: true},
	{text: "max", action: caps, needsNumber: true},
	{text: "ma", action: caps, needsNumber: true},
	{text: "tl", action: succeeds, implied: atMost, needsNumber: true},
	{text: "t", action: succeeds, implied: atLeast, needsNumber: true},
	{text: "f", action: fails, implied: atMost, needsNumber: true},
	{text: "cs", action: marksCritical, alsoProse: true},
	{text: "cf", action: marksFumble, alsoProse: true},
	{text: descending, action: sorts, highest: true, alsoProse: true},
	{text: ascending, action: sorts, alsoProse: true},
	{text: "s", action: sorts, alsoProse: true},
}

// keyword takes the next modifier's keyword, or returns nil where a comment or an operator begins.
func (s *scanner) keyword() *keyword {
	s.skipSpace()
	spaced, ahead := s.afterSpace(), *s
	k := ahead.anyKeyword()
	if k == nil || spaced && !ahead.endsSpacedKeyword(k) {
		return nil
	}
	*s = ahead
	return k
}

func (s *scanner) anyKeyword() *keyword {
	next := s.peek()
	for i := range keywords {
		k, ahead := &keywords[i], *s
		if rune(k.text[0]) == next && ahead.acceptText(k.text) && !ahead.splitsNext(k) {
			*s = ahead
			return k
		}
	}
	return nil
}

// splitsNext reports whether a keyword's last letter belongs to the next one, as in !pl1 and sd1.
func (s scanner) splitsNext(k *keyword) bool {
	next := s.peek()
	return (k.penetrates && (next == 'l' || next == 'h')) || (k.text == descending && (isDigit(next) || next == 'l' || next == 'h'))
}

func (s *scanner) keywordStart(k *keyword) int { return s.at - len(k.text) }

// endsSpacedKeyword tells the modifier in "4d6 k3" from the comment in "1d20 keep quiet".
func (s scanner) endsSpacedKeyword(k *keyword) bool {
	next := s.peek()
	switch {
	case k.text == "!" && unicode.IsSpace(next):
		return !beginsBangComment(s.rest())
	case k.text[0] == '!':
		return next != '=' // "1d20 != 5" is not meant to explode.
	case isDigit(next), startsRelation(next):
		return true
	case k.needsNumber, unicode.IsLetter(next):
		return false
	}
	s.skipSpace()
	return !k.alsoProse || s.rest() == "" || s.peek() == '#' || s.peek() == '[' || looksLikeNotation(s.rest())
}
