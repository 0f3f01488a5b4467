package creation

import (
	"maps"
	"slices"

	"lawspeaker/rules/firesword/sheet"
)

// A Benchmark is all that a new character learns of an existing one: levels, without the skills that have them (p. 26).
type Benchmark struct {
	Name string `json:"name"`
	// Levels are in order, highest first.
	Levels []int `json:"levels"`
	FTE    int   `json:"fte"`
}

// BenchmarkOf takes a character's measure.
func BenchmarkOf(s *sheet.Sheet) *Benchmark {
	levels := slices.Sorted(maps.Values(s.Skills))
	slices.Reverse(levels)
	return &Benchmark{Name: s.Name, Levels: levels, FTE: s.FTE}
}
