package commands

import (
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// A Stash is a kind of document that holds assets for the whole party.
type Stash struct {
	kind    string
	shift   func(*storage.Tx) table.Shift
	collect func(*storage.Tx, table.Sheet)
}

// Stashed is such a document.
type Stashed[T any] interface {
	*T
	Assets() table.Assets
	// Collect takes from a sheet all that the stash can hold.
	Collect(table.Sheet)
}

// StashOf declares one. A campaign has one document of the kind, whose key is empty.
func StashOf[T any, Held Stashed[T]](kind storage.Kind[T]) Stash {
	return Stash{
		kind: kind.Name,
		shift: func(tx *storage.Tx) table.Shift {
			var before, after T
			kind.Before(tx, "", &before)
			kind.Peek(tx, "", &after)
			return table.Shift{Before: Held(&before).Assets(), After: Held(&after).Assets()}
		},
		collect: func(tx *storage.Tx, from table.Sheet) {
			var stash T
			kind.Peek(tx, "", &stash)
			before := Held(&stash).Assets()
			Held(&stash).Collect(from)
			if (table.Shift{Before: before, After: Held(&stash).Assets()}).Gained() {
				kind.Save(tx, "", &stash)
			}
		},
	}
}

func (c *Context) stashes() (all []Stash) {
	for _, family := range c.Catalog.Families {
		all = append(all, family.Stashes...)
	}
	return all
}

// StashShifts lists what the command has done to the party's stashes.
func (c *Context) StashShifts() (shifts []table.Shift) {
	changed := c.Tx.Changed()
	for _, stash := range c.stashes() {
		if touches(changed, []string{stash.kind}) {
			shifts = append(shifts, stash.shift(c.Tx))
		}
	}
	return shifts
}

// MoveToStash gives the party all of a sheet's assets that its stashes can hold.
func (c *Context) MoveToStash(from table.Sheet) {
	for _, stash := range c.stashes() {
		stash.collect(c.Tx, from)
	}
}
