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

// split parts a die's faces into those that explode and those that do not, by what each is worth.
func (r *reckoner) split(d *pool, die Odds, worth func(int64) int64) (explodes, stops Odds) {
	return r.mapped(d.at, die.where(d.explode.matches), worth),
		r.mapped(d.at, die.where(func(face int64) bool { return !d.explode.matches(face) }), worth)
}

// chain is the sum of a first die and all that it sets off.
func (r *reckoner) chain(d *pool, first, plain Odds, worth func(int64) int64) Odds {
	going, stopped := r.split(d, first, worth)
	explodes, stops := r.split(d, plain, worth)
	parts := []Odds{stopped}
	for going.mass() > unlikely && r.err == nil {
		parts, going = append(parts, r.add(d.at, going, stops)), r.add(d.at, going, explodes)
	}
	odds := r.blend(d.at, parts, slices.Repeat([]float64{1}, len(parts)))
	if len(parts) > 2 {
		odds = odds.unboundedAfter(parts[1], parts[2])
	}
	return odds
}

// repeat is the sum of so many of a die, by doubling.
func (r *reckoner) repeat(at int, die Odds, count int) Odds {
	if count == 0 {
		return certain(0)
	}
	// The last doubling is the dearest. If it is too dear, none of the others is begun.
	const widthInDeviations = 19
	half := float64(count / 2)
	width := min(half*float64(die.span().high-die.span().low), widthInDeviations*die.deviation()*math.Sqrt(half))
	if dense := int64(len(die.Totals)) > (die.span().high-die.span().low)/2; dense && r.work+width*width > mostWork {
		r.fail(at, tooMuchWork)
	}
	if count == 1 || r.err != nil {
		return die
	}
	sum := r.repeat(at, die, count/2)
	if sum = r.add(at, sum, sum); count%2 == 1 {
		sum = r.add(at, sum, die)
	}
	return sum
}

// chooseAmongExplosions keeps some of a pool that grows. It goes through how many of the first dice explode, and how many
// more do after them; given those, each of the four kinds of die is alike within itself.
func (r *reckoner) chooseAmongExplosions(d *pool, first, plain Odds, count int) Odds {
	firstExplodes, firstStops := r.split(d, first, d.clamp)
	explodes, stops := r.split(d, plain, d.clamp)
	var parts []Odds
	var weights []float64
	again, last := explodes.mass(), 0
	for set, chance := range binomial(count, firstExplodes.mass()) {
		// The number of further explosions is negative binomial.
		weight := math.Pow(1-again, float64(set))
		for more := 0; chance*weight > 0 && (chance*weight > unlikely || float64(more) <= float64(set)*again/(1-again)+1) && r.err == nil; more++ {
			batches := []batch{{firstStops, count - set}, {firstExplodes, set}, {stops, set}, {explodes, more}}
			if d.reroll == nil {
				batches = []batch{{stops, count}, {explodes, set + more}}
			}
			parts, weights, last = append(parts, r.choose(d.at, batches, d.selections, d)), append(weights, chance*weight), more
			weight *= again * float64(set+more) / float64(more+1)
		}
	}
	if r.err != nil {
		return certain(0)
	}
	odds := r.blend(d.at, parts, weights)
	if last > 0 {
		odds = odds.unboundedAfter(parts[len(parts)-2], parts[len(parts)-1])
	}
	return odds
}

// binomial gives the chance of each number of successes, from none to all.
func binomial(tries int, chance float64) []float64 {
	chances := make([]float64, tries+1)
	// Working outwards from the likeliest number, nothing overflows.
	peak := min(tries, int(float64(tries+1)*chance))
	chances[peak] = 1
	for count := peak; count < tries; count++ {
		chances[count+1] = chances[count] * float64(tries-count) / float64(count+1) * chance / (1 - chance)
	}
	for count := peak; count > 0; count-- {
		chances[count-1] = chances[count] * float64(count) / float64(tries-count+1) * (1 - chance) / chance
	}
	sum := Odds{Chances: chances}.mass()
	for count := range chances {
		chances[count] /= sum
	}
	return chances
}
