package dice

import (
	"fmt"
	"math/big"
	"strings"
)

// Roll20 users wrap a roll in [[ ]].
var brackets = [...]struct{ opening, closing string }{{"(", ")"}, {"{", "}"}, {"[[", "]]"}}

// operand = pool | number | extreme | call | name | group
func (p *parser) operand() node {
	at := p.at
	if found := p.decimal(); found != nil {
		return found
	}
	if p.atDigit() {
		value := number(p.integer())
		if p.peek() == 'd' || p.atDie() {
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
	if name := p.callOpening(); name != "" {
		return p.call(at, name)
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
	return found || p.callOpening() != ""
}

func (p *parser) decimal() node {
	at, ahead := p.at, p.scanner
	ahead.skip(isDigit)
	if !ahead.atDecimals() {
		return nil
	}
	ahead.advance()
	ahead.skip(isDigit)
	p.scanner = ahead
	text := p.text[at:p.at]
	value, _ := new(big.Rat).SetString(text)
	p.refuseIf(!p.isExact, at, notWhole)
	return &decimal{at: at, text: text, value: value}
}

func (p *parser) callOpening() function {
	for _, name := range functions {
		if ahead := p.scanner; ahead.acceptText(string(name)) && ahead.accept('(') {
			p.scanner = ahead
			return name
		}
	}
	return ""
}

// call = ("floor" | "ceil" | "round" | "abs") "(" comparison ")"
func (p *parser) call(at int, name function) node {
	wasExact := p.isExact
	p.isExact = true
	members := p.members(at, ")")
	p.isExact = wasExact
	p.refuseIf(len(members) > 1, at, "Give "+string(name)+" one value")
	return &call{at: at, function: name, operand: members[0]}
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
	if lone, isPool := g.members[0].(*pool); isPool && len(g.members) == 1 && closing == "}" && p.atSelection() {
		// Roll20 reads {4d6}k3 as 4d6k3.
		for p.atSelection() {
			p.modifier(lone)
		}
		p.checkPool(lone)
		return g
	}
	for p.groupModifier(g, closing == "}") {
	}
	p.checkCounting(at, &g.counting, g.selections)
	return g
}

func (s scanner) atSelection() bool {
	k := s.keyword()
	return k != nil && (k.action == selects || k.action == sorts)
}

// groupModifier keeps, drops or counts members. Only a list in braces is counted: any other brackets compare their total.
func (p *parser) groupModifier(g *group, inBraces bool) bool {
	isList := len(g.members) > 1
	if p.skipSpace(); p.atRelation() {
		isCounted := inBraces && (isList || p.failureFollowsTarget())
		return isCounted && p.target(&g.counting)
	}
	k := p.keyword()
	switch {
	case k == nil:
		return false
	case k.action == sorts:
		// The members are shown as they were written.
		p.checkBare(k)
	case k.action == fails && g.success != nil, isList && p.isFilter(k):
		p.count(k, &g.counting)
	case k.action == selects && isList:
		g.selections = append(g.selections, p.selection(k, number(len(g.members))))
	default:
		p.fail(p.keywordStart(k), "Put this straight after the dice; brackets only keep or drop, as in (1d8, 1d6)kh1")
	}
	return true
}

func (p parser) failureFollowsTarget() bool {
	if !p.target(&counting{}) {
		return false
	}
	k := p.keyword()
	return k != nil && k.action == fails
}

// members = comparison {"," comparison} [","]
func (p *parser) members(at int, closing string) []node {
	p.depth++
	if p.depth > maxDepth {
		p.fail(at, tooDeep)
	}
	members := []node{p.comparison()}
	for p.accept(',') {
		if p.skipSpace(); strings.HasPrefix(p.rest(), closing) {
			break
		}
		members = append(members, p.comparison())
	}
	p.depth--
	if !p.acceptText(closing) {
		p.fail(p.at, fmt.Sprintf("A closing %s must come here", closing))
	}
	return members
}

// label = "[" text "]" | "/*" text "*/"
func (p *parser) label() string {
	opening, closing := "[", "]"
	if p.peek() == '/' {
		opening, closing = "/*", "*/"
	}
	text, _, closed := strings.Cut(p.rest()[len(opening):], closing)
	label := strings.Join(strings.Fields(text), " ")
	if !closed || label == "" || strings.ContainsAny(label, "[]") {
		p.fail(p.at, "Write a label as words between [ and ], as in 2d6[fire]")
		return ""
	}
	p.at += len(opening) + len(text) + len(closing)
	return label
}
