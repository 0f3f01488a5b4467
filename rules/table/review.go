package table

import (
	"fmt"
	"slices"
)

// A Start is what the rules of creation need to know of a player's character, besides the sheet.
type Start struct {
	// PowerLevel is the campaign's, or empty for the game's usual one.
	PowerLevel string
	// First is the only character that its player has made or claimed. Any other starts with nothing that could be handed over.
	First bool
	// Benchmarked takes its skills, means and spells from an approved character.
	Benchmarked bool
}

// An Excess is one way in which a sheet goes beyond the rules of creation.
type Excess struct {
	// Of names the line, the total or the entry.
	Of string
	// Level is beyond Most. Both are 0 for what a new character does not have at all.
	Level, Most int
	// Content tells one state of such an entry from another.
	Content string
}

func (e Excess) String() string {
	if e.Level == 0 {
		return e.Of
	}
	return fmt.Sprintf("%s %d (at most %d)", e.Of, e.Level, e.Most)
}

type Excesses []Excess

// Cap notes a figure if it is beyond the most that creation gives.
func (e *Excesses) Cap(of string, level, most int) {
	if level > most {
		*e = append(*e, Excess{Of: of, Level: level, Most: most})
	}
}

// Since leaves out what an earlier state of the sheet had as much of, whether by play or by the GM's leave.
func (e Excesses) Since(earlier Excesses) Excesses {
	return slices.DeleteFunc(slices.Clone(e), func(now Excess) bool {
		return slices.ContainsFunc(earlier, func(was Excess) bool {
			return was.Of == now.Of && was.Content == now.Content && was.Level >= now.Level
		})
	})
}

// A Review is a sheet's wait for the GM's approval (Fire and Sword, p. 23).
type Review struct {
	// Entry is the number of the log entry in which the player last wrote on the sheet.
	Entry int64 `json:"entry"`
	// Checks words those that came with the character's file, and are in the bank.
	Checks string `json:"checks,omitempty"`
}
