package dice

import (
	"math"
	"slices"
)

// exactWhole is the greatest size at which a float still holds every whole number.
const exactWhole = 1 << 53

// bounds are the least and the greatest of some totals. Those of a pool are worked out apart from its chances,
// which leave out the unlikely.
type bounds struct{ low, high float64 }

var noBounds = bounds{low: math.Inf(1), high: math.Inf(-1)}

func (o Odds) bounds() bounds { return bounds{low: o.Min, high: o.Max} }

func (o Odds) within(b bounds) Odds {
	o.Min, o.Max = b.low, b.high
	return o
}

func (b bounds) union(other bounds) bounds {
	return bounds{low: min(b.low, other.low), high: max(b.high, other.high)}
}

func (b bounds) with(total float64) bounds { return b.union(bounds{low: total, high: total}) }

func (b bounds) times(count int) bounds {
	if count == 0 {
		return bounds{}
	}
	return bounds{low: b.low * float64(count), high: b.high * float64(count)}
}

// opened lifts each bound that is still moving between two late steps of an endless series.
func (b bounds) opened(earlier, later bounds) bounds {
	if later.low < earlier.low {
		b.low = math.Inf(-1)
	}
	if later.high > earlier.high {
		b.high = math.Inf(1)
	}
	return b
}

func (b bounds) areExact() bool {
	exact := func(bound float64) bool { return math.IsInf(bound, 0) || math.Abs(bound) < exactWhole }
	return exact(b.low) && exact(b.high)
}

// inTail reports whether a total is within the bounds, but beyond the totals that are listed.
func (o Odds) inTail(total int64) bool {
	return len(o.Totals) > 0 && o.Min <= float64(total) && float64(total) <= o.Max && !o.span().contains(total)
}

// tailHas reports whether a total too unlikely to be listed can come up. Evenly spaced totals go on so to their bounds.
func (r *reckoner) tailHas(at int, o Odds, total int64) bool {
	switch {
	case !o.inTail(total):
		return false
	case float64(total) == o.Min || float64(total) == o.Max:
		return true
	}
	step := int64(0)
	if gaps := int64(len(o.Totals) - 1); gaps > 0 {
		step = (o.span().high - o.span().low) / gaps
	}
	for i, listed := range o.Totals {
		if step == 0 || listed != o.Totals[0]+int64(i)*step {
			r.fail(at, tooUnlikely)
			return false
		}
	}
	return (total-o.Totals[0])%step == 0
}

// worthOf is what a die adds to its pool, even by a total too unlikely to be listed.
func (r *reckoner) worthOf(at int, d *counting, die Odds) Odds {
	worth := r.mapped(at, die, d.worth)
	for _, test := range []*condition{d.only, d.success, d.failure} {
		if test == nil {
			continue
		}
		for _, total := range []int64{test.target - 1, test.target, test.target + 1} {
			if wider := worth.bounds().with(float64(d.worth(total))); wider != worth.bounds() && r.tailHas(at, die, total) {
				worth = worth.within(wider)
			}
		}
	}
	return worth
}

// settledSize is a number of dice beyond which one more changes what a pool keeps in only one way.
func (d *pool) settledSize() (size int) {
	for _, each := range d.selections {
		size += int(min(each.count, maxDice))
	}
	return size + 1
}

// boundsOverCounts takes in the fewest and the most dice that a rolled count allows.
func boundsOverCounts(d *pool, counts Odds, ofCount func(count int) bounds) bounds {
	all := ofCount(int(counts.Min))
	if !math.IsInf(counts.Max, 1) {
		return all.union(ofCount(int(counts.Max)))
	}
	many := max(int(counts.span().high), d.settledSize())
	earlier, later := ofCount(many), ofCount(many+1)
	return all.union(later).opened(earlier, later)
}

// boundsAmongExplosions tries every number of exploding dice that can change what is kept.
func (r *reckoner) boundsAmongExplosions(die exploding, count int) bounds {
	all := noBounds
	if len(die.firstStops.Totals) > 0 || count == 0 {
		all = r.keptBounds(die.pool, die.batches(count, 0, 0))
	}
	if len(die.firstExplodes.Totals) == 0 {
		return all
	}
	leastSet := 1
	if len(die.firstStops.Totals) == 0 {
		leastSet = max(count, 1)
	}
	// Without a reroll, the first dice are like those that they set off, and only the number of explosions matters.
	maxSet := count
	if die.areAlike() {
		maxSet = min(count, 1)
	}
	for set := leastSet; set <= maxSet && r.err == nil; set++ {
		var earlier, later bounds
		for more := 0; more <= die.settledSize() && r.afford(die.at, pairCost*float64(count+set+more)); more++ {
			earlier, later = later, r.keptBounds(die.pool, die.batches(count, set, more))
			all = all.union(later)
		}
		all = all.opened(earlier, later)
	}
	return all
}

func (r *reckoner) keptBounds(d *pool, batches []batch) bounds {
	if d.success != nil {
		return r.choose(d.at, batches, d.selections, &d.counting).bounds()
	}
	size := 0
	for _, b := range batches {
		size += b.count
	}
	from, to := keptRanks(size, d.selections)
	return boundsOfRanks(batches, from, to)
}

// boundsOfRanks are the sums of what is kept when every die is at one of its bounds.
func boundsOfRanks(batches []batch, from, to int) (sum bounds) {
	var lows, highs []float64
	for _, b := range batches {
		lows = append(lows, slices.Repeat([]float64{b.odds.Min}, b.count)...)
		highs = append(highs, slices.Repeat([]float64{b.odds.Max}, b.count)...)
	}
	slices.Sort(lows)
	slices.Sort(highs)
	for rank := from; rank < to; rank++ {
		sum.low += lows[rank]
		sum.high += highs[rank]
	}
	return sum
}
