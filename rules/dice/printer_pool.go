package dice

import (
	"cmp"
	"slices"
)

// narrowestThrow is the width of one digit and its separator.
const narrowestThrow = len("1, ")

func (p *printer) pool(d *pool) {
	rolled := p.nextOutcome()
	p.node(d.count)
	p.write(dieName(d.sides))
	p.either(d.sparse, ".1", "")
	p.retry(d.retry)
	p.rerolls(d)
	p.explosions(d)
	p.bound("mi", d.floor)
	p.bound("ma", d.cap)
	p.selections(d.selections)
	p.counting(&d.counting)
	p.marker("cs", d.critical)
	p.marker("cf", d.fumble)
	p.write(d.order)
	if p.level == subtotals {
		p.write(" [=")
		p.integer(rolled.total)
		p.write("]")
	}
	if p.level == everyFace {
		p.throws(d, inOrder(rolled.throws, d.order))
	}
}

func (p *printer) rerolls(d *pool) {
	for _, c := range d.reroll {
		p.either(d.rerollOnce, "ro", "r")
		p.condition(c, equal)
	}
}

func (p *printer) explosions(d *pool) {
	for _, c := range d.explode {
		p.either(d.compound, "!!", "!")
		p.either(d.penetrates, "p", "")
		// A bare ! would take a following target, or a second !, for its own.
		if c != d.topFace() || len(d.explode) > 1 || d.success != nil {
			p.condition(c, equal)
		}
	}
}

func (p *printer) bound(keyword string, b bound) {
	if b.set {
		p.write(keyword)
		p.integer(b.value)
	}
}

func (p *printer) marker(keyword string, c *condition) {
	if c != nil {
		p.write(keyword)
		p.condition(*c, "")
	}
}

func (p *printer) counting(d *counting) {
	p.marker("k", d.only)
	if d.success != nil {
		p.condition(*d.success, "")
	}
	if d.failure != nil {
		p.write("f")
		// Dialects read f2 differently, so only f1 goes without its relation.
		if *d.failure == (condition{atMost, 1}) {
			p.write("1")
		} else {
			p.condition(*d.failure, "")
		}
	}
}

// condition keeps even an implied relation before a negative target, which would read as a subtraction.
func (p *printer) condition(c condition, implied relation) {
	if c.relation != implied || c.target < 0 {
		p.write(string(c.relation))
	}
	p.integer(c.target)
}

func inOrder(throws []throw, order string) []throw {
	if order == "" {
		return throws
	}
	sorted := slices.SortedStableFunc(slices.Values(throws), func(a, b throw) int { return cmp.Compare(a.value, b.value) })
	if order == descending {
		slices.Reverse(sorted)
	}
	return sorted
}

func (p *printer) throws(d *pool, throws []throw) {
	p.text = slices.Grow(p.text, len(throws)*len("10, "))
	p.write(" [")
	for i, t := range throws {
		if i > 0 {
			p.write(", ")
		}
		if t.dropped {
			p.write("(")
			p.throw(t)
			p.write(")")
		} else {
			p.throw(t)
			p.either(d.critical != nil && d.critical.matches(t.value), "*", "")
			p.either(d.fumble != nil && d.fumble.matches(t.value), "_", "")
		}
	}
	p.write("]")
}

func (p *printer) throw(t throw) {
	p.integer(t.face)
	if t.exploded {
		p.write("!")
	}
	if t.value != t.face {
		p.write("→")
		p.integer(t.value)
	}
}
