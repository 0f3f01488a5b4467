package commands

import (
	"slices"

	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A Guard refuses a command for what it has changed, which rolls that back. It may add to the reply.
type Guard func(*Context, *Reply) error

// guard runs them all on a player's command. An undo only brings back what they have passed.
func (c *Context) guard(reply *Reply) error {
	if c.Campaign == nil || c.IsGM() || c.Marks&storage.Reversal != 0 {
		return nil
	}
	for _, family := range c.Catalog.Families {
		for _, guard := range family.Guards {
			if err := guard(c, reply); err != nil {
				return err
			}
		}
	}
	return nil
}

// A Stash is a kind of document that holds assets for the whole party.
type Stash struct {
	kind  string
	shift func(tx *storage.Tx, key string) table.Shift
}

// StashOf declares one.
func StashOf[T any](kind storage.Kind[T], count func(*T) table.Assets) Stash {
	return Stash{kind: kind.Name, shift: func(tx *storage.Tx, key string) table.Shift {
		var before, after T
		kind.Before(tx, key, &before)
		kind.Peek(tx, key, &after)
		return table.Shift{Before: count(&before), After: count(&after)}
	}}
}

// StashShifts lists what the command has done to the party's stashes.
func (c *Context) StashShifts() (shifts []table.Shift) {
	for _, ref := range c.Tx.Changed() {
		for _, family := range c.Catalog.Families {
			if at := slices.IndexFunc(family.Stashes, func(stash Stash) bool { return stash.kind == ref.Kind }); at >= 0 {
				shifts = append(shifts, family.Stashes[at].shift(c.Tx, ref.Key))
			}
		}
	}
	return shifts
}
