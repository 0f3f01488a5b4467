package dice

import "slices"

// A relation holds its own canonical spelling.
type relation string

const (
	equal   relation = "="
	below   relation = "<"
	atMost  relation = "<="
	above   relation = ">"
	atLeast relation = ">="
)

func (r relation) holds(left, right int64) bool {
	switch r {
	case below:
		return left < right
	case atMost:
		return left <= right
	case above:
		return left > right
	case atLeast:
		return left >= right
	default:
		return left == right
	}
}

func oneIf(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

// A condition tests one die.
type condition struct {
	relation relation
	target   int64
}

func (c condition) matches(value int64) bool { return c.relation.holds(value, c.target) }

// A trigger is met by a die that meets any of its conditions.
type trigger []condition

func (t trigger) matches(value int64) bool {
	return slices.ContainsFunc(t, func(c condition) bool { return c.matches(value) })
}

// covers reports whether every face matches. A run of misses can only begin at the lowest face,
// at a target or just above one, so there is no need to try a million faces.
func (t trigger) covers(faces span) bool {
	misses := func(face int64) bool { return faces.contains(face) && !t.matches(face) }
	return !misses(faces.low) && !slices.ContainsFunc(t, func(c condition) bool {
		return misses(c.target) || misses(c.target+1)
	})
}
