package dice

import (
	"math"
	"slices"
)

// unlikely is the chance at which a run of explosions is no longer followed.
const unlikely = 1e-16

func (r *reckoner) ofPool(d *pool) Odds {
	if d.retry != nil {
		return r.ofRetried(d)
	}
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
	plain := faceOdds(d)
	first := r.rerolled(d, plain)
	var ofCount func(count int) Odds
	var boundsOf func(count int) bounds
	switch {
	case d.explode != nil && !d.compound && len(d.selections) > 0:
		die := r.exploding(d, first, plain)
		ofCount = func(count int) Odds { return r.chooseAmongExplosions(die, count) }
		boundsOf = func(count int) bounds { return r.boundsAmongExplosions(die, count) }
	case d.explode != nil && !d.compound:
		die := r.chain(d, first, plain, func(face int64) int64 { return d.worth(d.clamp(face)) })
		ofCount = func(count int) Odds { return r.repeat(d.at, die, count) }
		boundsOf = die.bounds().times
	default:
		if d.explode != nil {
			first = r.chain(d, first, plain, func(face int64) int64 { return face })
		}
		die := r.mapped(d.at, first, d.clamp)
		ofCount = func(count int) Odds { return r.choose(d.at, []batch{{die, count}}, d.selections, &d.counting) }
		boundsOf = func(count int) bounds {
			from, to := keptRanks(count, d.selections)
			return r.worthOf(d.at, &d.counting, die).bounds().times(to - from)
		}
	}
	if counts.Min == counts.Max {
		return ofCount(int(counts.Min))
	}
	parts := make([]Odds, len(counts.Totals))
	for at := 0; at < len(parts) && r.err == nil; at++ {
		parts[at] = ofCount(int(counts.Totals[at]))
	}
	if r.err != nil {
		return certain(0)
	}
	odds := r.blend(d.at, parts, counts.Chances)
	return odds.within(odds.bounds().union(boundsOverCounts(d, counts, boundsOf)))
}

func faceOdds(d *pool) Odds {
	if d.sparse {
		return Odds{Totals: []int64{-1, 0, 1}, Chances: []float64{1.0 / 6, 4.0 / 6, 1.0 / 6}}.boundedBySpan()
	}
	faces := facesOf(d.sides)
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
	if len(odds.Totals) == 0 {
		return result
	}
	for _, bound := range []float64{odds.Min, odds.Max} {
		if changed := float64(change(int64(max(-beyond, min(bound, beyond))))); math.Abs(changed) < beyond {
			bound = changed
		}
		result = result.within(result.bounds().with(bound))
	}
	return result
}
