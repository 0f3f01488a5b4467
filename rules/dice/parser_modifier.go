package dice

import (
	"slices"
	"unicode"
)

const givenTwice = "These dice already have a modifier of this kind"

func (p *parser) modifier(d *pool) bool {
	k := p.keyword()
	if k == nil {
		return p.target(d)
	}
	at := p.keywordStart(k)
	switch k.action {
	case selects:
		d.selections = append(d.selections, p.selection(k, d.count))
	case rerolls:
		p.refuseIf(d.reroll != nil && d.rerollOnce != k.once, at, "Use either r or ro on the same dice")
		d.reroll, d.rerollOnce = p.trigger(k, d.reroll, condition{equal, 1}), k.once
	case explodes:
		p.refuseIf(d.explode != nil && d.compound != k.compound, at, "Use either ! or !! on the same dice")
		d.explode, d.compound = p.trigger(k, d.explode, d.topFace()), k.compound
	case floors:
		p.refuseIf(d.floor.set, at, givenTwice)
		d.floor = bound{p.amount(k), true}
	case caps:
		p.refuseIf(d.cap.set, at, givenTwice)
		d.cap = bound{p.amount(k), true}
	case succeeds:
		p.refuseIf(d.success != nil, at, givenTwice)
		d.success = new(p.condition(k, atLeast, condition{}))
	case fails:
		p.refuseIf(d.failure != nil, at, givenTwice)
		d.failure = new(p.condition(k, atMost, condition{}))
	}
	return true
}

func (p *parser) refuseIf(wrong bool, at int, problem string) {
	if wrong {
		p.fail(at, problem)
	}
}

// target takes a relation and a number straight after dice. Before anything else, as in
// 1d20>1d20, it leaves the relation to compare totals.
func (p *parser) target(d *pool) bool {
	if d.success != nil || !startsRelation(p.peek()) {
		return false
	}
	ahead := *p
	relation := ahead.relation()
	target, found := ahead.signedNumber()
	if !found || ahead.atDie() {
		return false
	}
	*p = ahead
	d.success = &condition{relation, target}
	return true
}

func (p *parser) signedNumber() (value int64, found bool) {
	negative := p.signs()
	found = p.atDigit()
	if found {
		value = p.integer()
	} else {
		_, value, found = p.lookUp()
	}
	if negative {
		value = p.constant(&negation{p.at, number(value)})
	}
	return value, found
}

func (p *parser) selection(k *keyword, size node) selection {
	at := p.keywordStart(k)
	// In Avrae, k>3 keeps every die above 3; reading it as kh1>3 would mislead.
	p.refuseIf(k.text == "k" && startsRelation(p.peek()), at, "Say how many to keep, as in kh3")
	count := p.amount(k)
	if size, fixed := size.(number); fixed && k.text == "d" && count >= int64(size) {
		p.fail(at, "This would drop everything; to add a die, put + before it")
	}
	return selection{k.keep, k.highest, count}
}

func (p *parser) trigger(k *keyword, earlier trigger, usual condition) trigger {
	c := p.condition(k, equal, usual)
	p.refuseIf(p.peek() == '!' && k.action == explodes && p.text[p.at-1] == '!', p.at, "Explode with ! or !!")
	if slices.Contains(earlier, c) {
		return earlier
	}
	return append(earlier, c)
}

// condition = [[relation] number]
func (p *parser) condition(k *keyword, implied relation, usual condition) condition {
	if relation := p.relation(); relation != "" {
		target, found := p.signedNumber()
		p.refuseIf(!found, p.at, "A number must come here")
		return condition{relation, target}
	}
	if p.atDigit() {
		return condition{implied, p.integer()}
	}
	p.checkBare(k)
	return usual
}

// amount = [number]
func (p *parser) amount(k *keyword) int64 {
	if p.atDigit() {
		return p.integer()
	}
	p.checkBare(k)
	return 1
}

// checkBare vets a keyword that has no number, so that 4d6kx3 is not read as 4d6kh1 * 3.
func (p *parser) checkBare(k *keyword) {
	ahead := p.scanner
	switch {
	case k.text[0] != '!' && unicode.IsLetter(p.peek()) && (k.needsNumber || ahead.anyKeyword() == nil):
		p.fail(p.keywordStart(k), "That is not a modifier; try one such as kh3, r1 or !, or put a space before a comment")
	case k.needsNumber:
		p.fail(p.keywordStart(k), "This modifier needs a number")
	}
}
