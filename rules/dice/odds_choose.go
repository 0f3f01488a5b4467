package dice

import (
	"cmp"
	"math"
	"slices"
)

// A batch is so many dice, or members of a group, that are alike.
type batch struct {
	odds  Odds
	count int
}

// An option is one value that the dice of a batch can show.
type option struct {
	batch        int
	value, worth int64
	// chance is that of showing it, for a die that shows none of the options before it.
	chance float64
}

// choose is the sum of what some selections keep.
func (r *reckoner) choose(at int, batches []batch, selections []selection, c *counting) Odds {
	batches = slices.DeleteFunc(batches, func(b batch) bool { return b.count == 0 })
	size, worths := 0, make([]batch, len(batches))
	for i, b := range batches {
		size, worths[i] = size+b.count, b
		if (*c != counting{}) {
			worths[i].odds = r.worthOf(at, c, b.odds)
		}
	}
	from, to := keptRanks(size, selections)
	if from == to || r.err != nil {
		return certain(0)
	}
	if to-from == size {
		sum := certain(0)
		for _, b := range worths {
			sum = r.add(at, sum, r.repeat(at, r.blend(at, []Odds{b.odds}, []float64{1 / b.odds.mass()}), b.count))
		}
		return sum
	}
	// Going from the nearer end, the fewest dice must be placed before all that are kept are known.
	walk := rankWalk{batches: batches, skip: from, kept: to - from}
	walk.descending = size-from < to
	if walk.descending {
		walk.skip = size - to
	}
	odds := r.walk(at, walk, walk.options(c.worth))
	// Dice are ranked by value, not by worth. So where unlike dice are counted, only the walk knows the bounds.
	if c.success != nil && len(batches) > 1 {
		return odds
	}
	return odds.within(boundsOfRanks(worths, from, to))
}

// A rankWalk goes through the values in order, and says how many dice show each. The first skip dice are dropped,
// the next kept are summed, and the rest need never be placed.
type rankWalk struct {
	batches    []batch
	skip, kept int
	descending bool
}

func (w rankWalk) options(worth func(int64) int64) (options []option) {
	for i, b := range w.batches {
		for at, value := range b.odds.Totals {
			options = append(options, option{i, value, worth(value), b.odds.Chances[at]})
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.value, b.value) })
	if w.descending {
		slices.Reverse(options)
	}
	rest := make([]float64, len(w.batches))
	for at := len(options) - 1; at >= 0; at-- {
		rest[options[at].batch] += options[at].chance
		options[at].chance /= rest[options[at].batch]
	}
	return options
}

// A placing is how many dice of each batch have been placed, with the odds of the sum kept so far.
type placing struct {
	used   []int
	placed int
	// sums[i] is the chance of i above the least that the kept dice could be worth.
	sums []float64
}

func (r *reckoner) walk(at int, w rankWalk, options []option) Odds {
	least, most := int64(math.MaxInt64), int64(math.MinInt64)
	for _, each := range options {
		least, most = min(least, each.worth), max(most, each.worth)
	}
	need, spread, states, strides, largest := w.skip+w.kept, float64(most)-float64(least), 1.0, make([]int, len(w.batches)), 0
	for i, b := range w.batches {
		strides[i], states, largest = int(states), states*float64(min(b.count+1, need)), max(largest, b.count)
	}
	perOption := states * (pairCost*float64(largest+1) + float64(min(need, largest)+1)*(float64(w.kept-1)*spread/4+pairCost))
	if !r.afford(at, float64(len(options))*perOption+pairCost*float64(w.kept)*spread) {
		return certain(0)
	}
	done := &tally{low: r.calculate(at, least, times, int64(w.kept)), dense: make([]float64, w.kept*int(spread)+1)}
	r.calculate(at, most, times, int64(w.kept))

	placings := make([]*placing, int(states))
	placings[0] = &placing{used: make([]int, len(w.batches)), sums: []float64{1}}
	for _, each := range options {
		// A placing only feeds later ones, so from the last to the first each is read before it is added to.
		for index, now := range slices.Backward(placings) {
			if now == nil {
				continue
			}
			chances := binomial(w.batches[each.batch].count-now.used[each.batch], each.chance)
			shiftFor := func(count int) int {
				return (max(0, min(now.placed+count, need)-w.skip) - max(0, now.placed-w.skip)) * int(each.worth-least)
			}
			open := min(len(chances), need-now.placed)
			addScaled(done.dense, now.sums, shiftFor(need), Odds{Chances: chances[open:]}.mass())
			for count := 1; count < open; count++ {
				next := &placings[index+count*strides[each.batch]]
				if *next == nil {
					*next = &placing{used: slices.Clone(now.used), placed: now.placed + count}
					(*next).used[each.batch] += count
				}
				(*next).sums = addScaled((*next).sums, now.sums, shiftFor(count), chances[count])
			}
			for i := range now.sums {
				now.sums[i] *= chances[0]
			}
		}
	}
	return done.odds().trimmed()
}

// addScaled adds weighted chances at a shift, growing into as needed.
func addScaled(into, chances []float64, shift int, weight float64) []float64 {
	if short := shift + len(chances) - len(into); short > 0 {
		into = append(into, make([]float64, short)...)
	}
	window := into[shift:][:len(chances)]
	for at, chance := range chances {
		window[at] += chance * weight
	}
	return into
}
