package dice

import (
	"math"
	"slices"
)

const (
	// maxWork is in additions of a chance, of which a slow core does this many in about half a second.
	maxWork = 4e8
	// pairCost and hashCost are a general operation, and a hashed addition, in those units.
	pairCost = 10
	hashCost = 150
)

// A reckoner works out odds as a roller rolls. After an error its results mean nothing.
type reckoner struct {
	roller
	work float64
}

// afford reports whether some work may be done. It is asked before the work, so that a refusal is quick.
func (r *reckoner) afford(at int, work float64) bool {
	r.work += work
	if r.work > maxWork {
		r.fail(at, tooMuchWork)
	}
	return r.err == nil
}

func (r *reckoner) of(n node) Odds {
	if r.err != nil {
		return certain(0)
	}
	odds := r.ofKind(n)
	if !odds.bounds().areExact() {
		r.fail(0, tooLarge)
		return certain(0)
	}
	return odds
}

func (r *reckoner) ofKind(n node) Odds {
	switch n := n.(type) {
	case number:
		return certain(int64(n))
	case *negation:
		return r.operate(n.at, certain(0), minus, r.of(n.operand))
	case *call:
		return r.ofShares(n.at, r.shares(n))
	case *decimal:
		return certain(r.evaluate(n))
	case *operation:
		if !n.operator.isBasic() {
			return r.ofShares(n.at, r.pairShares(n.at, r.wholeShares(n.left), r.wholeShares(n.right), r.combining(n.at, n.operator)))
		}
		return r.operate(n.at, r.of(n.left), n.operator, r.of(n.right))
	case *comparison:
		return r.compare(r.of(n.left), n.relation, r.of(n.right))
	case *labelled:
		return r.of(n.operand)
	case *extreme:
		best := r.of(n.members[0])
		for _, member := range n.members[1:] {
			best = r.choose(0, []batch{{best, 1}, {r.of(member), 1}}, []selection{{keep: true, highest: n.highest, count: 1}}, &counting{})
		}
		return best
	case *group:
		batches := make([]batch, len(n.members))
		for at, member := range n.members {
			batches[at] = batch{r.of(member), 1}
		}
		return r.choose(n.at, batches, n.selections, &n.counting)
	default:
		return r.ofPool(n.(*pool))
	}
}

// open returns a tally for so many additions, or nil if they cannot be afforded.
func (r *reckoner) open(at int, totals span, additions, each float64) *tally {
	work := additions * (each + hashCost)
	if isDense(totals, additions) {
		work = additions*each + pairCost*float64(totals.high-totals.low)
	}
	if !r.afford(at, work) {
		return nil
	}
	return newTally(totals, additions)
}

func pairs(a, b Odds) float64 { return float64(len(a.Totals)) * float64(len(b.Totals)) }

func (r *reckoner) add(at int, a, b Odds) Odds {
	if pairs(a, b) == 0 {
		return Odds{}
	}
	totals := span{r.calculate(at, a.span().low, plus, b.span().low), r.calculate(at, a.span().high, plus, b.span().high)}
	sums := r.open(at, totals, pairs(a, b), 1)
	if sums == nil {
		return certain(0)
	}
	if len(a.Totals) > len(b.Totals) {
		a, b = b, a
	}
	for i, total := range a.Totals {
		sums.addAll(b, total, a.Chances[i])
	}
	sum := sums.odds().trimmed()
	sum.Min, sum.Max = a.Min+b.Min, a.Max+b.Max
	return sum
}

func (r *reckoner) operate(at int, a Odds, o operator, b Odds) Odds {
	switch {
	case o == plus:
		return r.add(at, a, b)
	case o == minus && len(a.Totals) > 1:
		return r.add(at, a, r.operate(at, certain(0), minus, b))
	case o == divide && (b.inTail(0) || slices.Contains(b.Totals, 0)):
		r.fail(at, mayDivideByZero)
		return certain(0)
	}
	// An operation's extremes lie at the ends of its operands or, for a divisor, next to zero.
	ends := []float64{b.Min, b.Max}
	if next, _ := slices.BinarySearch(b.Totals, 0); next > 0 && next < len(b.Totals) {
		ends = append(ends, float64(b.Totals[next-1]), float64(b.Totals[next]))
	}
	totals, low, high := span{math.MaxInt64, math.MinInt64}, math.Inf(1), math.Inf(-1)
	for _, right := range ends {
		for _, left := range []float64{a.Min, a.Max} {
			low, high = min(low, o.limit(left, right)), max(high, o.limit(left, right))
		}
	}
	for _, right := range b.Totals {
		for _, left := range []int64{a.span().low, a.span().high} {
			result := r.calculate(at, left, o, right)
			totals = span{min(totals.low, result), max(totals.high, result)}
		}
	}
	odds := r.pairwise(at, a, b, totals, func(left, right int64) int64 { return r.calculate(at, left, o, right) })
	odds.Min, odds.Max = low, high
	return odds
}

// limit is apply for bounds, which may be infinite.
func (o operator) limit(a, b float64) float64 {
	switch {
	case o == minus:
		return a - b
	case a == 0 || (o == times && b == 0):
		return 0
	case o == times:
		return a * b
	case math.IsInf(b, 0) && (a < 0) != (b < 0):
		return -1
	case math.IsInf(b, 0):
		return 0
	default:
		return math.Floor(a / b)
	}
}

func (r *reckoner) pairwise(at int, a, b Odds, totals span, result func(a, b int64) int64) Odds {
	results := r.open(at, totals, pairs(a, b), pairCost)
	if results == nil {
		return certain(0)
	}
	for i, left := range a.Totals {
		for j, right := range b.Totals {
			results.add(result(left, right), a.Chances[i]*b.Chances[j])
		}
	}
	return results.odds()
}

func (r *reckoner) compare(a Odds, test relation, b Odds) Odds {
	odds := r.pairwise(0, a, b, span{0, 1}, func(left, right int64) int64 { return oneIf(test.holds(left, right)) })
	// The furthest totals may be too unlikely to be listed, yet can still decide it.
	for _, gap := range []float64{a.Min - b.Max, a.Max - b.Min} {
		odds = odds.within(odds.bounds().with(float64(oneIf(test.holds(int64(max(-1, min(gap, 1))), 0)))))
	}
	if (test == equal || test == unequal) && odds.Min == odds.Max && r.tailHas(0, r.operate(0, a, minus, b), 0) {
		odds = odds.within(odds.bounds().with(float64(oneIf(test == equal))))
	}
	return odds
}

// blend mixes odds by their weights.
func (r *reckoner) blend(at int, parts []Odds, weights []float64) Odds {
	totals, low, high, count := span{math.MaxInt64, math.MinInt64}, math.Inf(1), math.Inf(-1), 0
	for i, part := range parts {
		if len(part.Totals) > 0 && weights[i] > 0 {
			totals = span{min(totals.low, part.span().low), max(totals.high, part.span().high)}
			low, high, count = min(low, part.Min), max(high, part.Max), count+len(part.Totals)
		}
	}
	if count == 0 {
		return Odds{}
	}
	mixed := r.open(at, totals, float64(count), pairCost)
	if mixed == nil {
		return certain(0)
	}
	for i, part := range parts {
		if weights[i] > 0 {
			mixed.addAll(part, 0, weights[i])
		}
	}
	odds := mixed.odds()
	odds.Min, odds.Max = low, high
	return odds
}
