package dice

import (
	"cmp"
	"slices"
	"unicode"
)

const givenTwice = "These dice already have a modifier of this kind"

func (p *parser) modifier(d *pool) bool {
	k := p.keyword()
	if k == nil {
		return p.target(&d.counting)
	}
	at := p.keywordStart(k)
	switch {
	case k.action == selects && !p.isFilter(k):
		d.selections = append(d.selections, p.selection(k, d.count))
	case k.action == rerolls:
		p.refuseIf(d.reroll != nil && d.rerollOnce != k.once, at, "Use either r or ro on the same dice")
		d.reroll, d.rerollOnce = p.trigger(k, d.reroll, d.bottomFace()), k.once
	case k.action == retries:
		p.refuseIf(d.retry != nil, at, givenTwice)
		d.retry = p.retry(k)
	case k.action == explodes:
		isOtherKind := d.compound != k.compound || d.penetrates != k.penetrates
		p.refuseIf(d.explode != nil && isOtherKind, at, "Use either !, !! or !p on the same dice")
		d.explode, d.compound, d.penetrates = p.trigger(k, d.explode, d.topFace()), k.compound, k.penetrates
	case k.action == floors:
		d.floor = p.bound(k, d.floor)
	case k.action == caps:
		d.cap = p.bound(k, d.cap)
	case k.action == sorts, k.action == marksCritical, k.action == marksFumble:
		p.display(k, d)
	default:
		p.count(k, &d.counting)
	}
	return true
}

// isFilter reports whether a keyword keeps or drops by face, as Avrae's k>3 and p1 do.
func (p *parser) isFilter(k *keyword) bool {
	return k.action == filters || (k.text == "k" && p.atRelation())
}

func (p *parser) count(k *keyword, c *counting) {
	place := &c.only
	switch k.action {
	case succeeds:
		place = &c.success
	case fails:
		place = &c.failure
	default:
	}
	p.refuseIf(*place != nil, p.keywordStart(k), givenTwice)
	test := p.condition(k, condition{})
	if k.action == filters {
		test.relation = opposites[test.relation]
	}
	*place = &test
}

func (p *parser) display(k *keyword, d *pool) {
	switch {
	case k.action == marksCritical:
		d.critical = new(p.condition(k, d.topFace()))
	case k.action == marksFumble:
		d.fumble = new(p.condition(k, d.bottomFace()))
	case k.highest:
		p.checkBare(k)
		d.order = descending
	default:
		p.checkBare(k)
		d.order = ascending
	}
}

func (p *parser) retry(k *keyword) *retry {
	if k.byRank {
		return &retry{adds: k.adds, rank: selection{keep: true, highest: k.highest, count: p.amount(k)}}
	}
	return &retry{adds: k.adds, when: new(p.condition(k, condition{}))}
}

func (p *parser) bound(k *keyword, earlier bound) bound {
	p.refuseIf(earlier.set, p.keywordStart(k), givenTwice)
	if ahead := p.scanner; ahead.accept('-') && ahead.atDigit() {
		p.advance()
		return bound{value: -p.integer(), set: true}
	}
	return bound{value: p.amount(k), set: true}
}

func (p *parser) refuseIf(wrong bool, at int, problem string) {
	if wrong {
		p.fail(at, problem)
	}
}

// target takes a relation and a number straight after dice. Before anything else, as in
// 1d20>1d20, it leaves the relation to compare totals.
func (p *parser) target(d *counting) bool {
	if d.success != nil || !p.atRelation() {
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
	mayBeSlip := k.text == "d" || (!k.keep && !p.atDigit())
	count := p.amount(k)
	if size, fixed := size.(number); fixed && mayBeSlip && count >= int64(size) {
		p.fail(at, "This would drop everything; to add a die, put + before it")
	}
	return selection{k.keep, k.highest, count}
}

func (p *parser) trigger(k *keyword, earlier trigger, usual condition) trigger {
	c := p.condition(k, usual)
	p.refuseIf(p.peek() == '!' && k.action == explodes && p.text[p.at-1] == '!', p.at, "Explode with ! or !!")
	if slices.Contains(earlier, c) {
		return earlier
	}
	return append(earlier, c)
}

// condition = [[relation] number]
func (p *parser) condition(k *keyword, usual condition) condition {
	if relation := p.relation(); relation != "" {
		target, found := p.signedNumber()
		p.refuseIf(!found, p.at, "A number must come here")
		return condition{relation, target}
	}
	if p.atDigit() {
		return condition{cmp.Or(k.implied, equal), p.integer()}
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
