package kinds

import (
	"slices"

	"lawspeaker/rules/prose"
)

// A Size is one of the four sizes of spirit (p. 39).
type Size struct {
	Name string
	// Power is a dice expression, and Price is what its support costs in checks.
	Power string
	Price int
	// upTo is the greatest Power that is nearer to its average than to the next size's.
	upTo int
}

// Sizes lists them, smallest first.
var Sizes = []Size{
	{Name: "small", Power: "2d6+5", Price: 1, upTo: 14}, {Name: "medium", Power: "2d6+10", Price: 3, upTo: 19},
	{Name: "large", Power: "2d6+15", Price: 6, upTo: 24}, {Name: "very large", Power: "2d6+20", Price: 10},
}

// SizeNames lists the sizes' names.
func SizeNames() []string { return prose.Each(Sizes, func(size Size) string { return size.Name }) }

// SizeOf returns the size of this name or, without one, the size that a Power suggests.
func SizeOf(name string, power int) Size {
	if at := slices.Index(SizeNames(), name); at >= 0 {
		return Sizes[at]
	}
	return Sizes[slices.IndexFunc(Sizes, func(size Size) bool { return power <= size.upTo || size.upTo == 0 })]
}
