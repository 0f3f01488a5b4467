package trade

import (
	"slices"

	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
	"lawspeaker/storage"
)

// A Hoard is the magic items of a stash, in a game's own form.
type Hoard[H any] interface {
	*H
	Assets() table.Assets
	// Collect takes a sheet's, as far as there is room.
	Collect(table.Sheet)
}

// Party is a game's commands.Stash: the shared Stash, and a document of magic items beside it.
type Party[H any, P Hoard[H]] struct {
	wealth.Economy
	Hoard storage.Kind[H]
	// Unidentified, if set, takes back from the hoard. Otherwise anything unidentified is kept as a plain belonging.
	Unidentified func(P, table.Look, int) int
}

func (p Party[H, P]) Money(amount int) string { return p.Coin.Words(amount) }

// Shifts has one for each document that has changed.
func (p Party[H, P]) Shifts(tx *storage.Tx) []table.Shift {
	return append(
		shifts(tx, Stash, func(stash *wealth.Stash) table.Assets { return stash.Assets(p.Coin) }),
		shifts(tx, p.Hoard, func(hoard *H) table.Assets { return P(hoard).Assets() })...,
	)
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
func (p Party[H, P]) Collect(tx *storage.Tx, from table.Sheet) {
	collect(tx, Stash, from, func(stash *wealth.Stash) { stash.Purse(p.Coin).Collect(p.Purse(from)) })
	collect(tx, p.Hoard, from, func(hoard *H) { P(hoard).Collect(from) })
}

func collect[T any](tx *storage.Tx, kind storage.Kind[T], from table.Sheet, take func(*T)) {
	var held T
	kind.Peek(tx, records.Only, &held)
	before := from.Assets()
	take(&held)
	if (table.Shift{Before: before, After: from.Assets()}).Lost() {
		kind.Save(tx, records.Only, &held)
	}
}

func (p Party[H, P]) Stow(tx *storage.Tx, from table.Sheet) error {
	p.Collect(tx, from)
	if (table.Shift{Before: from.Assets()}).Lost() {
		return refusal.Newf("The stash has no room for that. Take something out first, or name a character.")
	}
	return nil
}

func (p Party[H, P]) TakeBack(tx *storage.Tx, look table.Look, limit int) (taken int) {
	if p.Unidentified != nil {
		return takeBack(tx, p.Hoard, func(hoard *H) int { return p.Unidentified(hoard, look, limit) })
	}
	return takeBack(tx, Stash, func(stash *wealth.Stash) int { return stash.Goods.TakeBack(look, limit) })
}

func takeBack[T any](tx *storage.Tx, kind storage.Kind[T], take func(*T) int) int {
	held := kind.Get(tx, records.Only)
	taken := take(held)
	if taken > 0 {
		kind.Save(tx, records.Only, held)
	}
	return taken
}
