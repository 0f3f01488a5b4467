package commands

import (
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A Stash holds what the party owns in common.
type Stash interface {
	// Money words an amount in the game's coin.
	Money(amount int) string
	// Shifts lists what the command has done to it so far.
	Shifts(*storage.Tx) []table.Shift
	// Collect takes from a sheet as many of its assets as there is room for.
	Collect(*storage.Tx, table.Sheet)
	// Stow takes all the things on a sheet, or says why they do not fit.
	Stow(*storage.Tx, table.Sheet) error
	// TakeBack removes up to limit things that have this look, and counts them.
	TakeBack(tx *storage.Tx, look table.Look, limit int) int
}

// Stash returns the party's, or nil in a game that has none.
func (c *Context) Stash() Stash { return c.Catalog.stashes[c.Game.ID()] }
