package table

import (
	"slices"

	"lawspeaker/rules/dice"
)

// A RandomTable picks one of its rows by a die with as many faces as they cover.
type RandomTable struct {
	Entry
	Rows []RandomRow `toml:"rows"`
}

// A RandomRow covers the faces after the row before it, up to To.
type RandomRow struct {
	To      int    `toml:"to"`
	Name    string `toml:"name,omitempty"`
	Summary string `toml:"summary,omitempty"`
	// CountDie is the die for how many there are. With none there is one.
	CountDie int `toml:"count_die,omitempty"`
	// Then names a table to roll on instead.
	Then string `toml:"then,omitempty"`
}

// A Pick is what one roll on a table came to.
type Pick struct {
	RandomRow
	// Faces has one for each table on the way.
	Faces []int
	Count int
}

// mostReferrals stops tables that refer to each other.
const mostReferrals = 10

// PickFrom rolls on a shelf's table, then on any that it refers to, then for the count.
func PickFrom(shelf *Shelf[RandomTable], own *Homebrew, name string, source dice.Source) Pick {
	pick := Pick{RandomRow: RandomRow{Then: name}, Count: 1}
	for range mostReferrals {
		next, _ := shelf.Get(own, pick.Then)
		if len(next.Rows) == 0 {
			break
		}
		face := source.Roll(next.Rows[len(next.Rows)-1].To)
		pick.Faces = append(pick.Faces, face)
		pick.RandomRow = next.Rows[slices.IndexFunc(next.Rows, func(row RandomRow) bool { return face <= row.To })]
	}
	if pick.CountDie > 1 {
		pick.Count = source.Roll(pick.CountDie)
	}
	return pick
}
