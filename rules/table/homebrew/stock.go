package homebrew

import (
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var errTooMuch = refusal.Newf("A campaign holds at most %d entries of its own, in %d KiB.", MaxEntries, MaxSize>>10)

// restock makes these the campaign's entries, and checks them all: a change to one can break another.
func restock(shelves []table.Listing, own *table.Homebrew, items []Item) error {
	if len(items) > MaxEntries {
		return errTooMuch
	}
	for _, listing := range shelves {
		var entries []table.Shelved
		for _, item := range items {
			if item.Shelf == listing.Shelf {
				entries = append(entries, item.Entry)
			}
		}
		if len(entries) > 0 || slices.Contains(own.Kinds, listing.Shelf.List()) {
			if err := listing.Shelf.Stock(own, entries); err != nil {
				return err
			}
		}
	}
	if len(Write(shelves, own)) > MaxSize {
		return errTooMuch
	}
	return vet(shelves, own, items)
}

func vet(shelves []table.Listing, own *table.Homebrew, items []Item) error {
	var problems []problem
	book := usageOf(shelves)
	for _, item := range items {
		for _, fault := range book.vet(item, own) {
			problems = append(problems, item.problem(fault))
		}
		if len(problems) > maxShown {
			break
		}
	}
	return refuse(problems)
}

// Write gives the campaign's entries as one file that Add reads.
func Write(shelves []table.Listing, own *table.Homebrew) string {
	var lists []string
	for _, listing := range shelves {
		if len(listing.Shelf.Added(own)) > 0 {
			lists = append(lists, own.Load(listing.Shelf.List()))
		}
	}
	return strings.Join(lists, "\n")
}

// Check is for entries that were stored elsewhere. It refuses what Add would.
func Check(shelves []table.Listing, own *table.Homebrew) error {
	var all []Item
	for _, listing := range shelves {
		if !slices.Contains(own.Kinds, listing.Shelf.List()) {
			continue
		}
		items, err := read([]table.Listing{listing}, own.Load(listing.Shelf.List()))
		if err != nil {
			return err
		}
		all = append(all, items...)
	}
	// Commands add entries too, within limits of their own.
	if len(all) > 2*MaxEntries {
		return errTooMuch
	}
	if err := settleHeadings(all, nil); err != nil {
		return err
	}
	return vet(shelves, own, all)
}
