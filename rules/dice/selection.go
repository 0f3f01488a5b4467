package dice

import "slices"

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

// applySelections sorts only once, however many selections there are. Of equal throws, the earlier stay.
func applySelections(throws []throw, selections []selection) {
	if len(selections) == 0 {
		return
	}
	lowest, highest := keptEnds(throws, selections)
	for i := range throws {
		if t := &throws[i]; !t.dropped {
			inside := lowest.value < t.value && t.value < highest.value
			t.dropped = !inside && !lowest.admits(t.value) && !highest.admits(t.value)
		}
	}
}

// A quota is a value at one end of what is kept, where only some of the tied throws may stay.
type quota struct {
	value  int64
	places int
}

func (q *quota) admits(value int64) bool {
	if value != q.value || q.places == 0 {
		return false
	}
	q.places--
	return true
}

// keptEnds sorts plain values, which is faster than sorting the throws.
func keptEnds(throws []throw, selections []selection) (lowest, highest quota) {
	values := make([]int64, 0, len(throws))
	for _, t := range throws {
		if !t.dropped {
			values = append(values, t.value)
		}
	}
	slices.Sort(values)
	from, to := keptRanks(len(values), selections)
	for _, value := range values[from:to] {
		switch value {
		case values[from]:
			lowest = quota{value, lowest.places + 1}
			highest.value = value
		case values[to-1]:
			highest = quota{value, highest.places + 1}
		}
	}
	return lowest, highest
}
