package dice

import "slices"

// A relation holds its own canonical spelling.
type relation string

const (
	equal   relation = "="
	unequal relation = "<>"
	below   relation = "<"
	atMost  relation = "<="
	above   relation = ">"
	atLeast relation = ">="
)

func (r relation) holds(left, right int64) bool {
	switch r {
	case unequal:
		return left != right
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

var opposites = map[relation]relation{equal: unequal, unequal: equal, below: atLeast, atLeast: below, above: atMost, atMost: above}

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

// A counting says what each kept die of a pool, or member of a group, adds to the total.
type counting struct {
	// only drops those that do not meet it.
	only             *condition
	success, failure *condition
}

func (c *counting) admits(value int64) bool { return c.only == nil || c.only.matches(value) }

func (c *counting) worth(value int64) int64 {
	switch {
	case !c.admits(value):
		return 0
	case c.success == nil:
		return value
	case c.failure == nil:
		return oneIf(c.success.matches(value))
	default:
		return oneIf(c.success.matches(value)) - oneIf(c.failure.matches(value))
	}
}
