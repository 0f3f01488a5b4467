package dice

import "math"

// A Record counts how often each face of a die has come, from 1 up.
type Record []int

// Count is how many dice were drawn.
func (r Record) Count() (count int) {
	for _, times := range r {
		count += times
	}
	return count
}

func (r Record) Mean() float64 {
	sum := 0
	for at, times := range r {
		sum += (at + 1) * times
	}
	return float64(sum) / float64(r.Count())
}

// Enough is how many dice Likelihood needs: five to a face.
func (r Record) Enough() int { return 5 * len(r) }

// Likelihood is at least the chance that a fair die strays as far, by the harsher of two tests: Pearson's of the faces,
// and a normal one of the mean, which notices sooner that a die runs low. The die must have an even number of sides.
func (r Record) Likelihood() float64 {
	sides, count := float64(len(r)), float64(r.Count())
	expected, chiSquare := count/sides, 0.0
	for _, times := range r {
		chiSquare += (float64(times) - expected) * (float64(times) - expected) / expected
	}
	errors := math.Abs(r.Mean()-(sides+1)/2) / math.Sqrt((sides*sides-1)/12/count)
	return min(1, 2*min(chiSquareAbove(chiSquare, len(r)-1), math.Erfc(errors/math.Sqrt2)))
}

// chiSquareAbove is the upper tail for odd degrees of freedom (Abramowitz and Stegun, 26.4.4).
func chiSquareAbove(x float64, degrees int) float64 {
	chance, term := math.Erfc(math.Sqrt(x/2)), math.Sqrt(2*x/math.Pi)*math.Exp(-x/2)
	for odd := 3; odd <= degrees; odd += 2 {
		chance, term = chance+term, term*x/float64(odd)
	}
	return chance
}
