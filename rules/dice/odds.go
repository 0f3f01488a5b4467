package dice

import (
	"math"
	"slices"

	"lawspeaker/rules/refusal"
)

// Odds are the exact chances of an expression's totals.
type Odds struct {
	// Totals rise, and each has its Chance. Those too unlikely to matter, 1e-15 in all, are left out.
	Totals  []int64
	Chances []float64
	// Min and Max count every total, however unlikely. An explosion makes one infinite.
	Min, Max float64
}

// Odds works out the chances. It refuses an expression that would take too long, or that can fail when rolled.
func (e *Expression) Odds() (Odds, error) {
	r := reckoner{roller: roller{text: e.text}}
	odds := r.of(e.root)
	if r.err != nil {
		return Odds{}, r.err
	}
	return odds, nil
}

func (o Odds) Mean() (mean float64) {
	for at, total := range o.Totals {
		mean += float64(total) * o.Chances[at]
	}
	return mean / o.mass()
}

// AtLeast is the chance of this total or more. It is 1 only if that is certain, and 0 only if it is impossible.
func (o Odds) AtLeast(total int64) float64 {
	switch {
	case float64(total) <= o.Min:
		return 1
	case float64(total) > o.Max:
		return 0
	}
	from, _ := slices.BinarySearch(o.Totals, total)
	chance := Odds{Chances: o.Chances[from:]}.mass() / o.mass()
	return min(max(chance, math.SmallestNonzeroFloat64), math.Nextafter(1, 0))
}

func (o Odds) mass() (sum float64) {
	for _, chance := range o.Chances {
		sum += chance
	}
	return sum
}

func certain(total int64) Odds {
	return Odds{Totals: []int64{total}, Chances: []float64{1}, Min: float64(total), Max: float64(total)}
}

// span is from the first total to the last. Odds without any give an empty one.
func (o Odds) span() span {
	if len(o.Totals) == 0 {
		return span{0, -1}
	}
	return span{o.Totals[0], o.Totals[len(o.Totals)-1]}
}

// boundedBySpan suits odds that leave no total out.
func (o Odds) boundedBySpan() Odds {
	o.Min, o.Max = float64(o.span().low), float64(o.span().high)
	return o
}

// where keeps the totals that pass a test, with their chances as they are.
func (o Odds) where(test func(int64) bool) (kept Odds) {
	for at, total := range o.Totals {
		if test(total) {
			kept.Totals, kept.Chances = append(kept.Totals, total), append(kept.Chances, o.Chances[at])
		}
	}
	return kept.boundedBySpan()
}

// negligible is far enough below a float's precision that leaving it out changes no figure.
const negligible = 1e-24

// trimmed drops the negligible ends, which keeps the work on many dice near the square root of their number.
func (o Odds) trimmed() Odds {
	from, to := 0, len(o.Totals)
	for to-from > 1 && o.Chances[from] < negligible {
		from++
	}
	for to-from > 1 && o.Chances[to-1] < negligible {
		to--
	}
	o.Totals, o.Chances = o.Totals[from:to], o.Chances[from:to]
	return o
}

// deviation is the standard one.
func (o Odds) deviation() float64 {
	mean, sum := o.Mean(), 0.0
	for at, total := range o.Totals {
		sum += (float64(total) - mean) * (float64(total) - mean) * o.Chances[at]
	}
	return math.Sqrt(sum / o.mass())
}

func (o Odds) Plus(amount int64) (Odds, error) {
	o.Totals, o.Min, o.Max = slices.Clone(o.Totals), o.Min+float64(amount), o.Max+float64(amount)
	for at, total := range o.Totals {
		o.Totals[at] += amount
		if (o.Totals[at] > total) != (amount > 0) {
			return Odds{}, refusal.Newf("%s", tooLarge+".")
		}
	}
	return o, nil
}
