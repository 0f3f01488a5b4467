package dice

import "math/big"

// A roller evaluates a tree once. After an error it draws no more dice and its totals mean nothing.
type roller struct {
	text     string
	source   Source
	outcomes []outcome
	drawn    int
	err      error
}

func (r *roller) fail(at int, problem string) {
	if r.err == nil {
		r.err = errorAt(r.text, at, problem)
	}
}

func (r *roller) evaluate(n node) int64 {
	switch n := n.(type) {
	case number:
		return int64(n)
	case *negation:
		return r.calculate(n.at, 0, minus, r.evaluate(n.operand))
	case *operation:
		return r.calculate(n.at, r.evaluate(n.left), n.operator, r.evaluate(n.right))
	case *call:
		return r.whole(n.at, r.fraction(n))
	case *decimal:
		r.fail(n.at, notWhole)
		return 0
	case *comparison:
		return oneIf(n.relation.holds(r.evaluate(n.left), r.evaluate(n.right)))
	case *labelled:
		return r.evaluate(n.operand)
	case *extreme:
		return r.extreme(n)
	case *group:
		return r.group(n)
	default:
		return r.pool(n.(*pool))
	}
}

func (r *roller) calculate(at int, left int64, o operator, right int64) int64 {
	if !o.isBasic() {
		return r.whole(at, r.combining(at, o)(big.NewRat(left, 1), big.NewRat(right, 1)))
	}
	if o == divide && right == 0 {
		r.fail(at, divisionByZero)
		return 0
	}
	result, ok := o.apply(left, right)
	if !ok {
		r.fail(at, tooLarge)
	}
	return result
}

func (r *roller) extreme(e *extreme) int64 {
	best := r.evaluate(e.members[0])
	for _, member := range e.members[1:] {
		if value := r.evaluate(member); e.highest {
			best = max(best, value)
		} else {
			best = min(best, value)
		}
	}
	return best
}

func (r *roller) group(g *group) int64 {
	if g.isBrackets() {
		return r.evaluate(g.members[0])
	}
	slot := r.reserveOutcome()
	throws := make([]throw, len(g.members))
	for i, member := range g.members {
		throws[i].value = r.evaluate(member)
	}
	applySelections(throws, g.selections)
	return r.settle(g.at, slot, throws, &g.counting)
}

// settle adds up what is kept, and notes the outcome.
func (r *roller) settle(at, slot int, throws []throw, c *counting) (total int64) {
	for i := range throws {
		t := &throws[i]
		t.dropped = t.dropped || !c.admits(t.value)
		if !t.dropped {
			total = r.calculate(at, total, plus, c.worth(t.value))
		}
	}
	r.outcomes[slot] = outcome{throws, total}
	return total
}

// reserveOutcome puts a node's outcome before its children's, the order in which they are printed.
func (r *roller) reserveOutcome() int {
	r.outcomes = append(r.outcomes, outcome{})
	return len(r.outcomes) - 1
}
