package dice

import "strconv"

type detailLevel int

const (
	bare detailLevel = iota
	subtotals
	everyFace
)

// A printer spells a tree, taking outcomes in the order in which the roller left them.
type printer struct {
	text     []byte
	outcomes []outcome
	level    detailLevel
}

func render(root node, outcomes []outcome, level detailLevel) string {
	p := printer{text: make([]byte, 0, 64), outcomes: outcomes, level: level}
	p.node(root)
	return string(p.text)
}

func (p *printer) write(text string) { p.text = append(p.text, text...) }

func (p *printer) either(first bool, a, b string) {
	if first {
		p.write(a)
	} else {
		p.write(b)
	}
}

func (p *printer) integer(value int64) { p.text = strconv.AppendInt(p.text, value, 10) }

func (p *printer) nextOutcome() (next outcome) {
	if p.level > bare {
		next, p.outcomes = p.outcomes[0], p.outcomes[1:]
	}
	return next
}

func (p *printer) node(n node) {
	switch n := n.(type) {
	case number:
		p.integer(int64(n))
	case *negation:
		p.write("-")
		p.node(n.operand)
	case *operation:
		p.infix(n.left, string(rune(n.operator)), n.right)
	case *decimal:
		p.write(n.text)
	case *call:
		p.write(string(n.function))
		p.members("()", []node{n.operand}, nil)
	case *comparison:
		p.infix(n.left, string(n.relation), n.right)
	case *labelled:
		p.labelled(n)
	case *extreme:
		p.either(n.highest, "max", "min")
		p.members("()", n.members, nil)
	case *group:
		p.group(n)
	case *pool:
		p.pool(n)
	}
}

func (p *printer) infix(left node, symbol string, right node) {
	p.node(left)
	p.write(" ")
	p.write(symbol)
	p.write(" ")
	p.node(right)
}

func (p *printer) labelled(l *labelled) {
	p.node(l.operand)
	_, isPool := l.operand.(*pool)
	p.either(isPool && p.level > bare, " [", "[")
	p.write(l.label)
	p.write("]")
}

func (p *printer) group(g *group) {
	var rolled outcome
	if !g.isBrackets() {
		rolled = p.nextOutcome()
	}
	brackets := "()"
	if g.success != nil {
		brackets = "{}"
	}
	p.members(brackets, g.members, rolled.throws)
	p.selections(g.selections)
	p.counting(&g.counting)
}

func (p *printer) members(brackets string, members []node, throws []throw) {
	p.write(brackets[:1])
	for i, member := range members {
		dropped := throws != nil && throws[i].dropped
		p.either(i > 0, ", ", "")
		p.either(dropped, "(", "")
		p.node(member)
		p.either(dropped, ")", "")
	}
	p.write(brackets[1:])
}

func (p *printer) selections(selections []selection) {
	for _, s := range selections {
		p.either(s.keep, "k", "d")
		p.either(s.highest, "h", "l")
		p.integer(s.count)
	}
}
