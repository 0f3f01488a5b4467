package dice

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// "2nd attack", "DC15"
	proseWithDigits = regexp.MustCompile(`(?i)^(\d+(st|nd|rd|th)\b|(ac|dc|hp)\d)`)
	// "1d8 slashing + 2d6", "1d20 dex +5", but not "with my +1 sword" or "goblin-2"
	strandedTerm = regexp.MustCompile(`(?i)(\+|\s[-−–])\s*(\d*d(\d|%|f\b)|\d+$)`)
)

// comment takes the rest of the text. Without a #, it must not hide anything meant as notation.
func (p *parser) comment() string {
	if p.accept('#') {
		return strings.TrimSpace(p.rest())
	}
	comment := strings.TrimSpace(p.rest())
	if comment == "" {
		return ""
	}
	if !p.afterSpace() || looksLikeNotation(comment) {
		p.fail(p.at, "This does not fit the roll before it; check for a missing sign such as +, or put # before a comment")
	}
	words, _, _ := strings.Cut(comment, "#")
	p.checkWords(strings.TrimSpace(words))
	return comment
}

func (p *parser) checkWords(words string) {
	if strings.ContainsAny(words, "+-−–") {
		if place := strandedTerm.FindStringIndex(words); place != nil {
			p.fail(p.at+place[0], "This would be left out of the roll; write labels as in 1d8[cold] + 2, or put # before a comment")
		}
	}
	for word := range strings.FieldsSeq(words) {
		// These change the roll in Avrae, so ignoring them would cheat the player.
		if strings.EqualFold(word, "adv") || strings.EqualFold(word, "dis") {
			p.fail(p.at, "Write advantage as 2d20kh1 and disadvantage as 2d20kl1, or put # before a comment")
		}
	}
}

// looksLikeNotation judges a leftover by how it begins.
func looksLikeNotation(text string) bool {
	s := scanner{text: text}
	if first := s.peek(); startsRelation(first) || strings.ContainsRune("+-*/!%^,)]}", first) {
		return true
	}
	s.skip(func(r rune) bool { return r != 0 && !isWordPart(r) })
	return (s.atDigit() || s.atModifierWord()) && !proseWithDigits.MatchString(s.rest())
}

// atModifierWord finds modifiers that are misplaced or mistyped: "kh", "max 5", "kx3", "keep3".
func (s scanner) atModifierWord() bool {
	word := strings.ToLower(s.skip(unicode.IsLetter))
	if next := s.peek(); isDigit(next) || startsRelation(next) || next == '%' {
		return word != "" && (len(word) <= 2 || isKeywordRun(word) || word == "keep" || word == "drop")
	}
	i := slices.IndexFunc(keywords[:], func(k keyword) bool { return k.text == word })
	if i < 0 {
		return word == "df"
	}
	s.skipSpace()
	return !keywords[i].needsNumber || s.atDigit() || s.peek() == '('
}

// isKeywordRun allows one stray letter after a longer keyword, as in "khh".
func isKeywordRun(word string) bool {
	s := scanner{text: word}
	for k := s.anyKeyword(); k != nil; k = s.anyKeyword() {
		if s.rest() == "" || len(k.text) > 1 && len(s.rest()) == 1 {
			return true
		}
	}
	return false
}
