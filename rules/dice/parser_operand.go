package dice

import (
	"fmt"
	"strings"
)

// Roll20 users wrap a roll in [[ ]].
var brackets = [...]struct{ opening, closing string }{{"(", ")"}, {"{", "}"}, {"[[", "]]"}}

// operand = pool | number | extreme | name | group
func (p *parser) operand() node {
	at := p.at
	if p.atDigit() {
		value := number(p.integer())
		if p.peek() == 'd' {
			return p.pool(at, value)
		}
		return value
	}
	if named := p.name(); named != nil {
		return named
	}
	if p.atDie() {
		return p.pool(at, number(1))
	}
	if highest, found := p.extremeOpening(); found {
		return p.extreme(at, highest)
	}
	for _, pair := range brackets {
		if p.acceptText(pair.opening) {
			return p.group(at, pair.closing)
		}
	}
	p.failOperand()
	return number(0)
}

func (p *parser) failOperand() {
	if isWordPart(p.peek()) {
		p.fail(p.at, "That word is not a die or a known name; write dice as in 2d6, and put # before a comment")
	}
	p.fail(p.at, "A number or dice such as 2d6 must come here")
}

func (p parser) atWordOperand() bool {
	if p.atDie() || p.name() != nil {
		return true
	}
	_, found := p.extremeOpening()
	return found
}

func (p *parser) extremeOpening() (highest, found bool) {
	ahead := p.scanner
	highest = ahead.acceptText("max")
	if highest || ahead.acceptText("min") {
		ahead.skipSpace()
		found = ahead.accept('(')
		if found {
			p.scanner = ahead
		}
	}
	return highest, found
}

// extreme = ("min" | "max") "(" members ")"
func (p *parser) extreme(at int, highest bool) node {
	members := p.members(at, ")")
	if len(members) < 2 {
		p.fail(at, "Give min and max at least two values, as in max(1d6, 3)")
	}
	return &extreme{highest, members}
}

// group = "(" members ")" {selection}, unless it is the count of a pool.
func (p *parser) group(at int, closing string) node {
	pools := p.pools
	g := &group{at: at, members: p.members(at, closing)}
	if len(g.members) == 1 && closing != "}" && p.atDie() {
		if p.pools == pools {
			return p.pool(at, number(p.constant(g)))
		}
		return p.pool(at, g)
	}
	for k := p.keyword(); k != nil; k = p.keyword() {
		if k.action != selects || len(g.members) == 1 {
			p.fail(p.keywordStart(k), "Put this straight after the dice; brackets only keep or drop, as in (1d8, 1d6)kh1")
		}
		g.selections = append(g.selections, p.selection(k, number(len(g.members))))
	}
	return g
}

// members = comparison {"," comparison}
func (p *parser) members(at int, closing string) []node {
	p.depth++
	if p.depth > maxDepth {
		p.fail(at, tooDeep)
	}
	members := []node{p.comparison()}
	for p.accept(',') {
		members = append(members, p.comparison())
	}
	p.depth--
	if !p.acceptText(closing) {
		p.fail(p.at, fmt.Sprintf("A closing %s must come here", closing))
	}
	return members
}

// label = "[" text "]"
func (p *parser) label() string {
	text, _, closed := strings.Cut(p.rest()[1:], "]")
	label := strings.Join(strings.Fields(text), " ")
	if !closed || label == "" || strings.Contains(label, "[") {
		p.fail(p.at, "Write a label as words between [ and ], as in 2d6[fire]")
		return ""
	}
	p.at += len("[]") + len(text)
	return label
}
