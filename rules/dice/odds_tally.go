package dice

import (
	"maps"
	"slices"
)

// widest is the most totals that a tally keeps side by side. Beyond it they are hashed, which is far slower.
const widest = 1 << 21

// A tally adds up chances by total.
type tally struct {
	low    int64
	dense  []float64
	sparse map[int64]float64
}

// isDense reports whether a run of totals is better kept side by side than hashed, for so many additions.
func isDense(totals span, additions float64) bool {
	width := float64(totals.high) - float64(totals.low)
	return width < widest && width < hashCost*additions+1024
}

func newTally(totals span, additions float64) *tally {
	if isDense(totals, additions) {
		return &tally{low: totals.low, dense: make([]float64, max(0, totals.high-totals.low+1))}
	}
	return &tally{sparse: map[int64]float64{}}
}

func (t *tally) add(total int64, chance float64) {
	if t.sparse != nil {
		t.sparse[total] += chance
	} else {
		t.dense[total-t.low] += chance
	}
}

// addAll adds odds that have been shifted by an amount, and weighted.
func (t *tally) addAll(odds Odds, shift int64, weight float64) {
	if run := odds.span(); t.sparse == nil && int64(len(odds.Totals)) == run.high-run.low+1 && len(odds.Totals) > 0 {
		addScaled(t.dense, odds.Chances, int(run.low+shift-t.low), weight)
		return
	}
	for at, total := range odds.Totals {
		t.add(total+shift, odds.Chances[at]*weight)
	}
}

// odds are bounded by the totals that were added.
func (t *tally) odds() Odds {
	count := len(t.dense) + len(t.sparse)
	odds := Odds{Totals: make([]int64, 0, count), Chances: make([]float64, 0, count)}
	keep := func(total int64, chance float64) {
		if chance > 0 {
			odds.Totals, odds.Chances = append(odds.Totals, total), append(odds.Chances, chance)
		}
	}
	for at, chance := range t.dense {
		keep(t.low+int64(at), chance)
	}
	if t.sparse != nil {
		for _, total := range slices.Sorted(maps.Keys(t.sparse)) {
			keep(total, t.sparse[total])
		}
	}
	return odds.boundedBySpan()
}
