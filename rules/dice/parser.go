package dice

import (
	"strings"
	"unicode"
)

type parser struct {
	scanner
	names Names
	depth int
	pools int
	// isExact is set inside a call.
	isExact bool
	dice    int64 // in the pools whose size is already known
}

// Parse reads notation and any comment after it. Its errors are refusals.
func Parse(text string, names Names) (*Expression, error) {
	if len(text) <= maxBytes {
		text = narrowed(text)
	}
	p := parser{scanner: scanner{text: text}, names: names}
	p.checkLength()
	root := p.comparison()
	comment := p.comment()
	if p.err != nil {
		return nil, p.err
	}
	return &Expression{text: text, root: root, pools: p.pools, comment: comment}, nil
}

func (p *parser) checkLength() {
	length := 0
	for at := range p.text {
		length++
		if length > maxLength {
			p.fail(at, tooLong)
			return
		}
	}
}

// comparison = sum [relation sum]
func (p *parser) comparison() node {
	left := p.sum()
	if relation := p.relation(); relation != "" {
		return &comparison{relation, left, p.sum()}
	}
	return left
}

// sum = product {("+" | "-") product}
func (p *parser) sum() node {
	left := p.product()
	for at := p.at; ; at = p.at {
		switch {
		case p.accept('+'):
			left = p.operation(at, left, plus, p.product())
		case p.accept('-'):
			left = p.operation(at, left, minus, p.product())
		default:
			return left
		}
	}
}

// product = signed {("*" | "x" | "/" | "//" | "%") signed} | number "%"
func (p *parser) product() node {
	left := p.signed()
	for at := p.at; ; at = p.at {
		switch {
		case p.accept('*'), p.acceptTimesLetter():
			left = p.operation(at, left, times, p.signed())
		case p.atSlashComment():
			return left
		case p.acceptText("//"):
			left = p.flooredDivision(at, left)
		case p.accept('/'):
			left = p.operation(at, left, divide, p.divisor(at))
		case p.atModulo():
			p.advance()
			left = p.operation(at, left, modulo, p.divisor(at))
		default:
			if _, isLevel := left.(number); isLevel && p.accept('%') {
				p.skipSpace()
			}
			return left
		}
	}
}

func (p *parser) flooredDivision(at int, left node) node {
	quotient := p.operation(at, left, divide, p.divisor(at))
	if p.isExact {
		return &call{at: at, function: roundDown, operand: quotient}
	}
	return quotient
}

// atSlashComment tells "3d6 // fire" from "3d6 // 2".
func (p parser) atSlashComment() bool {
	if !p.acceptText("//") {
		return false
	}
	p.skipSpace()
	return unicode.IsLetter(p.peek()) && !p.atWordOperand()
}

// atModulo tells "1d100 % 10" from "65% - 10".
func (p parser) atModulo() bool {
	if !p.accept('%') {
		return false
	}
	p.skipSpace()
	return p.atDigit() || p.peek() == '(' || p.atWordOperand()
}

// acceptTimesLetter takes the x of "2d6 x 2", but not that of "1d20 x-ray".
func (p *parser) acceptTimesLetter() bool {
	if p.peek() != 'x' {
		return false
	}
	ahead := *p
	ahead.advance()
	ahead.signs()
	if unicode.IsLetter(ahead.peek()) && !ahead.atWordOperand() {
		return false
	}
	return p.accept('x')
}

func (p *parser) divisor(at int) node {
	pools := p.pools
	divisor := p.signed()
	if p.pools == pools && !p.isExact && p.constant(divisor) == 0 {
		p.fail(at, divisionByZero)
	}
	return divisor
}

// operation refuses 5+1d20>=15 and 1d100<=14*5, which would count a success and then do sums with it.
func (p *parser) operation(at int, left node, o operator, right node) node {
	for _, operand := range [...]node{left, right} {
		if d, isPool := operand.(*pool); isPool && d.testsOneDie() {
			p.fail(d.at, "Add brackets to show what is compared, as in (5+1d20)>=15 or 1d100<=(14*5)")
		}
	}
	return &operation{at, o, left, right}
}

// signed = {"+" | "-"} operand {label} [("^" | "**") signed]
func (p *parser) signed() node {
	at := p.at
	negative := p.signs()
	operand := p.operand()
	for p.skipSpace(); p.peek() == '[' || strings.HasPrefix(p.rest(), "/*"); p.skipSpace() {
		operand = &labelled{operand, p.label()}
	}
	if sign := p.at; p.accept('^') || p.acceptText("**") {
		operand = p.operation(sign, operand, power, p.signed())
	}
	if negative {
		return &negation{at, operand}
	}
	return operand
}

// constant evaluates a tree that has no dice.
func (p *parser) constant(n node) int64 {
	if p.err != nil {
		return 0
	}
	r := roller{text: p.text}
	value := r.evaluate(n)
	p.err = r.err
	return value
}
