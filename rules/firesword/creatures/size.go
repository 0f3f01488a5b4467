package creatures

import (
	"cmp"
	"slices"
)

// A Size is a size class (p. 33). The zero value is human.
type Size string

const (
	HumanSize Size = "human"
	Huge      Size = "huge"
)

// PerClass is what each class of difference adds to damage, or to staying up.
const PerClass = 5

type sizeRow struct {
	class      Size
	toHit, die int
}

// sizes is the table of p. 33, smallest first.
var sizes = []sizeRow{
	{"tiny", -10, 3}, {"very small", -5, 6}, {"small", -3, 8}, {HumanSize, 0, 10},
	{"large", 3, 10}, {Huge, 5, 10}, {"gigantic", 10, 10}, {"colossal", 15, 10},
}

// Sizes lists the classes, smallest first.
func Sizes() []Size {
	all := make([]Size, len(sizes))
	for i, row := range sizes {
		all[i] = row.class
	}
	return all
}

// SizeAt is the class that is so many above a human's, or the nearest that there is.
func SizeAt(classes int) Size {
	return sizes[min(max(HumanSize.rank()+classes, 0), len(sizes)-1)].class
}

func (s Size) rank() int {
	return slices.IndexFunc(sizes, func(row sizeRow) bool { return row.class == cmp.Or(s, HumanSize) })
}

// ToHit is what the class adds to the skill of whoever attacks it.
func (s Size) ToHit() int { return sizes[s.rank()].toHit }

// Die is what the class draws to stay up.
func (s Size) Die() int { return sizes[s.rank()].die }

// Above is how many classes larger s is, or 0.
func (s Size) Above(other Size) int { return max(0, s.rank()-other.rank()) }

// A Speed is a speed class (p. 30). The zero value is a human's.
type Speed string

var speeds = []Speed{"slow", "normal", "fast", "very fast"}

// Rank orders the classes from 0, slowest first. It is -1 for a word that is none.
func (s Speed) Rank() int { return slices.Index(speeds, cmp.Or(s, "normal")) }

// Paces is how far one action carries the class.
func (s Speed) Paces() int { return [...]int{2, 3, 6, 9}[s.Rank()] }
