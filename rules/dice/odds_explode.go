package dice

import (
	"math"
	"slices"
)

// split parts a die's faces into those that explode and those that do not, by what each is worth.
func (r *reckoner) split(d *pool, die Odds, worth func(int64) int64) (explodes, stops Odds) {
	return r.mapped(d.at, die.where(d.explode.matches), worth),
		r.mapped(d.at, die.where(func(face int64) bool { return !d.explode.matches(face) }), worth)
}

// chain is the sum of a first die and all that it sets off.
func (r *reckoner) chain(d *pool, first, plain Odds, worth func(int64) int64) Odds {
	going, stopped := r.split(d, first, worth)
	explodes, stops := r.split(d, plain, func(face int64) int64 { return worth(face - d.penalty()) })
	parts := []Odds{stopped}
	for going.mass() > unlikely && r.err == nil {
		parts, going = append(parts, r.add(d.at, going, stops)), r.add(d.at, going, explodes)
	}
	odds := r.blend(d.at, parts, slices.Repeat([]float64{1}, len(parts)))
	if len(parts) > 2 {
		odds = odds.within(odds.bounds().opened(parts[1].bounds(), parts[2].bounds()))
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
	if dense := int64(len(die.Totals)) > (die.span().high-die.span().low)/2; dense && r.work+width*width > maxWork {
		r.fail(at, tooMuchWork)
	}
	if count == 1 || r.err != nil {
		return die
	}
	sum := r.repeat(at, die, count/2)
	sum = r.add(at, sum, sum)
	if count%2 == 1 {
		sum = r.add(at, sum, die)
	}
	return sum
}

// An exploding pool has four kinds of die: the first, which may be rerolled, and the later, and of each those that explode.
type exploding struct {
	*pool
	firstExplodes, firstStops, explodes, stops Odds
}

func (r *reckoner) exploding(d *pool, first, plain Odds) exploding {
	die := exploding{pool: d}
	die.firstExplodes, die.firstStops = r.split(d, first, d.clamp)
	die.explodes, die.stops = r.split(d, plain, func(face int64) int64 { return d.clamp(face - d.penalty()) })
	return die
}

// areAlike reports whether the first dice fall as the later ones do.
func (e exploding) areAlike() bool { return e.reroll == nil && !e.penetrates }

// batches are the dice when set of the first count explode, and more do after them.
func (e exploding) batches(count, set, more int) []batch {
	if e.areAlike() {
		return []batch{{e.stops, count}, {e.explodes, set + more}}
	}
	return []batch{{e.firstStops, count - set}, {e.firstExplodes, set}, {e.stops, set}, {e.explodes, more}}
}

// chooseAmongExplosions keeps some of a pool that grows. It goes through how many of the first dice explode, and how many
// more do after them; given those, each kind of die is alike within itself.
func (r *reckoner) chooseAmongExplosions(die exploding, count int) Odds {
	var parts []Odds
	var weights []float64
	again := die.explodes.mass()
	for set, chance := range binomial(count, die.firstExplodes.mass()) {
		// The number of further explosions is negative binomial.
		weight, usual := math.Pow(1-again, float64(set)), float64(set)*again/(1-again)+1
		for more := 0; chance*weight > 0 && (chance*weight > unlikely || float64(more) <= usual) && r.err == nil; more++ {
			parts = append(parts, r.choose(die.at, die.batches(count, set, more), die.selections, &die.counting))
			weights = append(weights, chance*weight)
			weight *= again * float64(set+more) / float64(more+1)
		}
	}
	if r.err != nil {
		return certain(0)
	}
	return r.blend(die.at, parts, weights).within(r.boundsAmongExplosions(die, count))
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
