package combat

import "slices"

type sizeClass string

const (
	humanSize sizeClass = "human"
	// perClass is what each class of difference adds to damage, or to staying up.
	perClass = 5
)

type sizeRow struct {
	class sizeClass
	toHit int
	// die is what the class rolls to stay up.
	die int
}

// sizes is the table of p. 33, smallest first.
var sizes = []sizeRow{
	{"tiny", -10, 3}, {"very small", -5, 6}, {"small", -3, 8}, {humanSize, 0, 10},
	{"large", 3, 10}, {"huge", 5, 10}, {"gigantic", 10, 10}, {"colossal", 15, 10},
}

func (s sizeClass) rank() int {
	return slices.IndexFunc(sizes, func(row sizeRow) bool { return row.class == s })
}

func (s sizeClass) row() sizeRow { return sizes[s.rank()] }

// above is how many classes larger s is, or 0.
func (s sizeClass) above(other sizeClass) int { return max(0, s.rank()-other.rank()) }
