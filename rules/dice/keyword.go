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
)

// A keyword is one spelling of a modifier.
type keyword struct {
	text   string
	action action

	keep, highest  bool
	once, compound bool
	needsNumber    bool
	alsoProse      bool // could begin a comment: "r u sure", "e.g."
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
	{text: "ro", action: rerolls, once: true},
	{text: "rr", action: rerolls},
	{text: "r", action: rerolls, alsoProse: true},
	{text: "ir", action: rerolls, alsoProse: true},
	{text: "!!", action: explodes, compound: true},
	{text: "!", action: explodes},
	{text: "e", action: explodes, alsoProse: true},
	{text: "ie", action: explodes, alsoProse: true},
	{text: "min", action: floors, needsNumber: true},
	{text: "mi", action: floors, needsNumber: true},
	{text: "max", action: caps, needsNumber: true},
	{text: "ma", action: caps, needsNumber: true},
	{text: "t", action: succeeds, needsNumber: true},
	{text: "f", action: fails, needsNumber: true},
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
		if k := &keywords[i]; rune(k.text[0]) == next && s.acceptText(k.text) {
			return k
		}
	}
	return nil
}

func (s *scanner) keywordStart(k *keyword) int { return s.at - len(k.text) }

// endsSpacedKeyword tells the modifier in "4d6 k3" from the comment in "1d20 keep quiet".
func (s scanner) endsSpacedKeyword(k *keyword) bool {
	next := s.peek()
	switch {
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
