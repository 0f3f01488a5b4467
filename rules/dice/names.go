package dice

import (
	"strings"
	"unicode"
)

// Names looks up a word, in lower case, that stands where a number could: pow*5, 1d10+impact.
type Names func(name string) (value int64, ok bool)

// name returns a known name as its value with a label, or nil.
func (p *parser) name() node {
	at := p.at
	name, value, found := p.lookUp()
	if !found {
		return nil
	}
	if value < 0 {
		// Brackets keep the sign with the label when the expression is spelled and read again.
		return &labelled{&group{at: at, members: []node{number(value)}}, name}
	}
	return &labelled{number(value), name}
}

func (p *parser) lookUp() (name string, value int64, found bool) {
	if p.names == nil || !unicode.IsLetter(p.peek()) {
		return "", 0, false
	}
	ahead := p.scanner
	word := ahead.skip(isWordPart)
	if isDieWord(word) {
		return "", 0, false
	}
	for _, candidate := range [...]string{word, withoutMultiplier(word)} {
		name = strings.ToLower(candidate)
		value, found = p.names(name)
		if found {
			p.at += len(candidate)
			break
		}
	}
	return name, value, found
}

// isDieWord stops a name from taking the place of d20 or dF.
func isDieWord(word string) bool {
	s := scanner{text: word}
	return s.accept('d') && (s.atDigit() || s.accept('f') && s.rest() == "")
}

// withoutMultiplier turns POWx5 into POW.
func withoutMultiplier(word string) string {
	stem := strings.TrimRightFunc(word, isDigit)
	if last := len(stem) - 1; stem != word && last > 0 && strings.EqualFold(stem[last:], "x") {
		return stem[:last]
	}
	return word
}
