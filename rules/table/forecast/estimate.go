package forecast

import "math"

// sure is how many standard errors hold 95% of a normal curve.
const sure = 1.96

// An Estimate is a figure with its margin of error, which holds the truth 19 times in 20.
type Estimate struct {
	Value  float64 `json:"value"`
	Margin float64 `json:"margin"`
}

// Share is the chance of what happened in so many of the fights. Its margin reaches the further end of Wilson's
// interval, so that what never happened is not called impossible.
func (f *Forecast) Share(count int) Estimate {
	n := float64(f.Fights)
	share, pull := float64(count)/n, sure*sure/n
	middle := (share + pull/2) / (1 + pull)
	return Estimate{share, math.Abs(middle-share) + math.Sqrt(pull*share*(1-share)+pull*pull/4)/(1+pull)}
}

// Rounds is the mean length.
func (f *Forecast) Rounds() Estimate {
	n, mean, squares := float64(f.Fights), 0.0, 0.0
	for rounds, count := range f.Lengths {
		mean += float64(rounds*count) / n
		squares += float64(rounds*rounds*count) / n
	}
	return Estimate{mean, sure * math.Sqrt(max(0, squares-mean*mean)/max(1, n-1))}
}

// Within is the fewest rounds in which a share of the fights are over.
func (f *Forecast) Within(share float64) int {
	over := 0
	for rounds, count := range f.Lengths {
		over += count
		if float64(over) >= share*float64(f.Fights) {
			return rounds
		}
	}
	return MostRounds
}
