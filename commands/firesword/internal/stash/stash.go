// Package stash keeps what a party of Fire and Sword owns in common.
package stash

import (
	"slices"

	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
	"lawspeaker/storage"
)

// A campaign's one stash is two documents: Purse has its silver and plain belongings, and Hoard its magic items.
var (
	Purse = storage.Kind[wealth.Stash]{Name: "stash", Check: (*wealth.Stash).Check}
	Hoard = storage.Kind[rewards.Hoard]{Name: "stashed items", Check: (*rewards.Hoard).Check}
)

// MagicItems is for looking at the hoard, and stands in the way of no undo.
func MagicItems(tx *storage.Tx) (hoard rewards.Hoard) {
	Hoard.Peek(tx, records.Only, &hoard)
	return hoard
}

// Party is the game's commands.Stash.
type Party struct{}

// Shifts has one for each document that has changed.
func (Party) Shifts(tx *storage.Tx) []table.Shift {
	return append(shifts(tx, Purse, func(s *wealth.Stash) table.Assets { return s.Assets(sheet.Coin) }), shifts(tx, Hoard, (*rewards.Hoard).Assets)...)
}

func shifts[T any](tx *storage.Tx, kind storage.Kind[T], assets func(*T) table.Assets) []table.Shift {
	if !slices.ContainsFunc(tx.Changed(), func(changed storage.Ref) bool { return changed.Kind == kind.Name }) {
		return nil
	}
	var before, after T
	kind.Before(tx, records.Only, &before)
	kind.Peek(tx, records.Only, &after)
	return []table.Shift{{Before: assets(&before), After: assets(&after)}}
}

// Collect saves only a document that has gained something.
func (Party) Collect(tx *storage.Tx, from table.Sheet) {
	var purse wealth.Stash
	Purse.Peek(tx, records.Only, &purse)
	if takesFrom(from, func(table.Sheet) { purse.Purse(sheet.Coin).Collect(from.(*sheet.Sheet).Purse()) }) {
		Purse.Save(tx, records.Only, &purse)
	}
	hoard := MagicItems(tx)
	if takesFrom(from, hoard.Collect) {
		Hoard.Save(tx, records.Only, &hoard)
	}
}

// takesFrom runs collect, and reports whether the sheet has lost anything to it.
func takesFrom(from table.Sheet, collect func(table.Sheet)) bool {
	before := from.Assets()
	collect(from)
	return table.Shift{Before: before, After: from.Assets()}.Lost()
}

// Stow takes magic items and belongings.
func (Party) Stow(tx *storage.Tx, from table.Sheet) error {
	held, purse, hoard := from.(*sheet.Sheet), Purse.Get(tx, records.Only), Hoard.Get(tx, records.Only)
	for len(held.Items) > 0 {
		parcel, err := rewards.Part(held, 0, max(1, held.Items[0].Count))
		if err != nil {
			return err
		}
		if err := hoard.Put(parcel); err != nil {
			return err
		}
	}
	for _, good := range held.Goods {
		if err := purse.Goods.Add(good); err != nil {
			return err
		}
	}
	Purse.Save(tx, records.Only, purse)
	Hoard.Save(tx, records.Only, hoard)
	return nil
}

// TakeBack searches the plain belongings, which is what anything unidentified is kept as.
func (Party) TakeBack(tx *storage.Tx, look table.Look, limit int) int {
	purse, holder := Purse.Get(tx, records.Only), &sheet.Sheet{}
	holder.Goods = purse.Goods
	taken := rewards.TakeBack(holder, look, limit)
	if taken > 0 {
		purse.Goods = holder.Goods
		Purse.Save(tx, records.Only, purse)
	}
	return taken
}
