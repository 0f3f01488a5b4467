package creation

import (
	"maps"
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
)

// A Benchmark is all that a new character learns of an existing one: levels, without the skills that have them (p. 26).
type Benchmark struct {
	Name string `json:"name"`
	// Levels are in order, highest first.
	Levels []int `json:"levels"`
	FTE    int   `json:"fte"`
	// DivineMagic is the points of Power sacrificed for spells.
	DivineMagic int `json:"divine_magic"`
}

// BenchmarkOf takes a character's measure.
func BenchmarkOf(s *sheet.Sheet) *Benchmark {
	levels := slices.Sorted(maps.Values(s.Skills))
	slices.Reverse(levels)
	benchmark := &Benchmark{Name: s.Name, Levels: levels, FTE: s.FTE}
	for _, casting := range s.Spells {
		if spell, err := spells.Find(s.Homebrew, casting.Name); err == nil && casting.Own() && !casting.Given {
			benchmark.DivineMagic += spell.Cost
		}
	}
	return benchmark
}
