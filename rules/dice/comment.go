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
	strandedTerm = regexp.MustCompile(`(?i)(\+|\*|×|\s[-−–/])\s*(\d*d(\d|%|f\b)|\d+$)`)
	diceInWords  = regexp.MustCompile(`(?i)(^|[^\pL\d])\d*d(\d|%)`)
	// "I rolled a d20" only speaks of a die.
	mention     = regexp.MustCompile(`(?i)\b(a|the|my) d\d+`)
	furtherRoll = regexp.MustCompile(`;\s*(\d|\(|` + dieStart + `)`)
	// These change the roll in Avrae and Dice Maiden, so ignoring them would cheat the player.
	advantage = regexp.MustCompile(`(?i)(^|\s)(adv|dis)(\PL|$)`)
)

// foreignWords change a roll in Dice Maiden, alone or with a number.
var foreignWords = strings.Fields(`alien aliens aliensp b bnw c cd cod codr conan conancd cpd cpr dheart dheartgm dndstats ede ess essd
	essds esss fitd fudge gb gbs hsh hsk hsn i l lff lfl mm mme mmt mnm ms msa msd nr ola plot shadowrun sil snm spt tdh tdhb tdhbc tdhc
	tdhn tdhnc tds tlds ul vtm wfrp wit wng wod wodc ww wwc`)

const unfit = "This does not fit the roll before it; check for a missing sign such as +, or put # before a comment"

// comment takes the rest of the text. Without a mark before it, it must not hide anything meant as notation.
func (p *parser) comment() string {
	start := p.at
	switch {
	case p.accept('#'):
		p.refuseIf(p.pools == 0 && repeats.MatchString(strings.TrimSpace(p.text)), start, "Only /roll can repeat dice")
		return strings.TrimSpace(p.rest())
	case p.acceptText("//"):
		return strings.TrimSpace(p.rest())
	case p.afterSpace() && p.acceptText("! "):
		p.refuseIf(!beginsBangComment(p.rest()) || furtherRoll.MatchString(p.rest()), start, unfit)
		return strings.TrimSpace(p.rest())
	}
	comment := strings.TrimSpace(p.rest())
	if comment == "" {
		return ""
	}
	words, _, _ := strings.Cut(comment, "#")
	p.refuseIf(advantage.MatchString(words), start, "Write advantage as 2d20kh1 and disadvantage as 2d20kl1, or put # before a comment")
	p.refuseIf(!p.afterSpace() || looksLikeNotation(comment) || isForeign(words), start, unfit)
	p.checkWords(strings.TrimSpace(words))
	return comment
}

func (p *parser) checkWords(words string) {
	if strings.ContainsAny(words, "+-−–*×/") {
		if place := strandedTerm.FindStringIndex(words); place != nil {
			p.fail(p.at+place[0], "This would be left out of the roll; write labels as in 1d8[cold] + 2, or put # before a comment")
		}
	}
	if strings.ContainsAny(words, "0123456789%") && diceInWords.MatchString(mention.ReplaceAllString(words, "")) {
		p.fail(p.at, "The dice among these words would not be rolled; put ; between rolls, or # before a comment")
	}
}

// beginsBangComment tells Dice Maiden's "2d6 ! fire" from an explosion with more after it, as in "2d6 ! + 2".
func beginsBangComment(after string) bool {
	s := scanner{text: after}
	s.skipSpace()
	return s.atDigit() || (s.rest() != "" && s.peek() != '#' && s.peek() != '[' && !looksLikeNotation(s.rest()))
}

// isForeign finds another game's keyword, unless prose goes on from it, as in "I attack".
func isForeign(words string) bool {
	s := scanner{text: words}
	first := strings.ToLower(s.skip(unicode.IsLetter))
	hasNumber := s.atDigit()
	s.skipSpace()
	return slices.Contains(foreignWords, first) && (hasNumber || s.rest() == "" || looksLikeNotation(s.rest()) || isForeign(s.rest()))
}

// looksLikeNotation judges a leftover by how it begins.
func looksLikeNotation(text string) bool {
	s := scanner{text: text}
	if first := s.peek(); startsRelation(first) || strings.ContainsRune("+-*/!%^,;)]}", first) {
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
