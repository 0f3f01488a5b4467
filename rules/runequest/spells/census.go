package spells

import (
	_ "embed"

	"lawspeaker/rules/table"
)

// A Count is how many of a book's spells the engine applies, how many it only tracks, and how many are bare names.
type Count struct{ Automated, Story, Undescribed int }

// Census counts the book's spells.
func (b Book) Census(own *table.Homebrew) (count Count) {
	for _, spell := range b.Shelf.All(own) {
		switch {
		case spell.Undescribed:
			count.Undescribed++
		case spell.IsAutomated():
			count.Automated++
		default:
			count.Story++
		}
	}
	return count
}
