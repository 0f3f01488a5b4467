package dice

import (
	"math"
	"slices"
)

// unlikely is the chance at which a run of explosions is no longer followed.
const unlikely = 1e-16

func (r *reckoner) ofPool(d *pool) Odds {
	counts := r.of(d.count)
	if counts.Min < 0 {
		r.fail(d.at, negativeCount)
	}
	if counts.span().high > maxDice {
		r.fail(d.at, tooManyDice)
	}
	if !r.afford(d.at, 4*pairCost*float64(d.sides)) {
		return certain(0)
	}
	plain := faceOdds(d.sides)
	first := r.rerolled(d, plain)
	var ofCount func(count int) Odds
	switch {
	case d.explode != nil && !d.compound && len(d.selections) > 0:
		ofCount = func(count int) Odds { return r.chooseAmongExplosions(d, first, plain, count) }
	case d.explode != nil && !d.compound:
		die := r.chain(d, first, plain, func(face int64) int64 { return d.worth(d.clamp(face)) })
		ofCount = func(count int) Odds { return r.repeat(d.at, die, count) }
	default:
		if d.explode != nil {
			first = r.chain(d, first, plain, func(face int64) int64 { return face })
		}
		die := r.mapped(d.at, first, d.clamp)
		ofCount = func(count int) Odds { return r.choose(d.at, []batch{{die, count}}, d.selections, d) }
	}
	if len(counts.Totals) == 1 {
		return ofCount(int(counts.Totals[0]))
	}
	parts := make([]Odds, len(counts.Totals))
	for at := 0; at < len(parts) && r.err == nil; at++ {
		parts[at] = ofCount(int(counts.Totals[at]))
	}
	if r.err != nil {
		return certain(0)
	}
	odds := r.blend(d.at, parts, counts.Chances)
	if math.IsInf(counts.Max, 1) {
		odds = odds.unboundedAfter(parts[len(parts)-2], parts[len(parts)-1])
	}
	return odds
}

// unboundedAfter opens each bound that is still moving between the last two of an endless series.
func (o Odds) unboundedAfter(earlier, last Odds) Odds {
	if last.Min < earlier.Min {
		o.Min = math.Inf(-1)
	}
	if last.Max > earlier.Max {
		o.Max = math.Inf(1)
	}
	return o
}

func faceOdds(sides int) Odds {
	faces := facesOf(sides)
	count := int(faces.high - faces.low + 1)
	odds := Odds{Totals: make([]int64, count), Chances: slices.Repeat([]float64{1 / float64(count)}, count)}
	for at := range count {
		odds.Totals[at] = faces.low + int64(at)
	}
	return odds.boundedBySpan()
}

func (r *reckoner) rerolled(d *pool, plain Odds) Odds {
	if d.reroll == nil {
		return plain
	}
	kept := plain.where(func(face int64) bool { return !d.reroll.matches(face) })
	if d.rerollOnce {
		return r.blend(d.at, []Odds{kept, plain}, []float64{1, plain.where(d.reroll.matches).mass()})
	}
	return r.blend(d.at, []Odds{kept}, []float64{1 / kept.mass()})
}

// beyond stands in for an infinite bound, to see what a floor, a cap or a count makes of it.
const beyond = 1 << 60

func (r *reckoner) mapped(at int, odds Odds, change func(int64) int64) Odds {
	totals, changed, same := span{math.MaxInt64, math.MinInt64}, make([]int64, len(odds.Totals)), true
	for i, total := range odds.Totals {
		changed[i] = change(total)
		totals, same = span{min(totals.low, changed[i]), max(totals.high, changed[i])}, same && changed[i] == total
	}
	result := odds.boundedBySpan()
	if !same {
		results := r.open(at, totals, float64(len(changed)), 1)
		if results == nil {
			return certain(0)
		}
		for i, total := range changed {
			results.add(total, odds.Chances[i])
		}
		result = results.odds()
	}
	for _, bound := range []float64{odds.Min, odds.Max} {
		if math.IsInf(bound, 0) {
			if far := float64(change(int64(math.Copysign(beyond, bound)))); math.Abs(far) < beyond {
				bound = far
			}
			result.Min, result.Max = min(result.Min, bound), max(result.Max, bound)
		}
	}
	return result
}
