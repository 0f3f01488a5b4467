package dice

import (
	"cmp"
	"slices"
)

// A selection keeps or drops the highest or lowest few of what is still kept.
type selection struct {
	keep, highest bool
	count         int64
}

// keptRanks returns which of size values survive, as a half-open range of ranks from the lowest.
func keptRanks(size int, selections []selection) (from, to int) {
	to = size
	for _, s := range selections {
		count := int(min(s.count, int64(to-from)))
		switch {
		case s.keep && s.highest:
			from = to - count
		case s.keep:
			to = from + count
		case s.highest:
			to -= count
		default:
			from += count
		}
	}
	return from, to
}

// applySelections sorts only once, however many selections there are.
func applySelections(throws []throw, selections []selection) {
	if len(selections) == 0 {
		return
	}
	ranked := make([]int, 0, len(throws))
	for i := range throws {
		if !throws[i].dropped {
			ranked = append(ranked, i)
		}
	}
	slices.SortFunc(ranked, func(a, b int) int {
		return cmp.Or(cmp.Compare(throws[a].value, throws[b].value), b-a)
	})
	from, to := keptRanks(len(ranked), selections)
	for rank, i := range ranked {
		throws[i].dropped = rank < from || rank >= to
	}
}
