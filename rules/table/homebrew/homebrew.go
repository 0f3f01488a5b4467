// Package homebrew reads, checks and writes a campaign's own entries, for any of a game's shelves.
// After an error its changes to the table.Homebrew stand, and are the caller's to roll back.
package homebrew

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/textfile"
)

// Limits on what one campaign holds. MaxSize, in bytes as Write gives them, lets that file be sent again.
const (
	MaxEntries = 500
	MaxSize    = 256 << 10
)

// An Item is an entry with its shelf.
type Item struct {
	table.Listing
	Entry table.Shelved
	// lineOf finds a field of an entry that has just been read.
	lineOf func(field string) int
}

func (i Item) Name() string { return i.Entry.Heading().Name }

// Label tells the entry from others of its name: "Hide (skill)".
func (i Item) Label() string { return i.Name() + " (" + i.Noun + ")" }

func (i Item) is(other table.Shelved) bool { return names.Same(i.Name(), other.Heading().Name) }

func (i Item) problem(fault table.Fault) problem {
	p := problem{entry: strings.TrimSpace(i.Noun + " " + i.Name()), field: fault.Field, reason: fault.Reason}
	if i.lineOf != nil {
		p.line = i.lineOf(fault.Field)
	}
	return p
}

// List gives the campaign's own entries, shelf by shelf.
func List(shelves []table.Listing, own *table.Homebrew) (items []Item) {
	for _, listing := range shelves {
		for _, entry := range listing.Shelf.Added(own) {
			items = append(items, Item{Listing: listing, Entry: entry})
		}
	}
	return items
}

// Book gives the book's entries, shelf by shelf.
func Book(shelves []table.Listing) (items []Item) {
	for _, listing := range shelves {
		for _, entry := range listing.Shelf.Entries(nil) {
			items = append(items, Item{Listing: listing, Entry: entry})
		}
	}
	return items
}

// Add puts a file's entries on the shelves, in the place of any of the same name, and returns them.
func Add(shelves []table.Listing, own *table.Homebrew, text string) ([]Item, error) {
	var added []Item
	err := textfile.Mending(text, func(text string) (err error) {
		added, err = read(shelves, text)
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case len(added) == 0:
		return nil, refusal.Newf("That file has no entries. Each begins with the name of its list, such as [[%s]].",
			shelves[0].Shelf.List())
	case len(added) > MaxEntries:
		return nil, errTooMuch
	}
	return added, put(shelves, own, added)
}

// Put is Add for one entry that the program has made.
func Put(shelves []table.Listing, own *table.Homebrew, entry table.Shelved) (Item, error) {
	holdsIt := func(listing table.Listing) bool {
		return reflect.TypeOf(listing.Shelf.Blank()) == reflect.TypeOf(entry)
	}
	added := []Item{{Listing: *table.First(shelves, holdsIt), Entry: entry}}
	err := put(shelves, own, added)
	return added[0], err
}

func put(shelves []table.Listing, own *table.Homebrew, added []Item) error {
	if err := settleHeadings(added, own); err != nil {
		return err
	}
	fresh := map[string]bool{}
	for _, item := range added {
		fresh[item.key()] = true
	}
	kept := slices.DeleteFunc(List(shelves, own), func(item Item) bool { return fresh[item.key()] })
	return restock(shelves, own, slices.Concat(kept, added))
}

func (i Item) key() string { return i.Shelf.List() + "/" + names.Fold(i.Name()) }

// settleHeadings tidies names, drops pages, and says which entries are secret: as the file says, or as before, or as the shelf has it.
func settleHeadings(items []Item, own *table.Homebrew) error {
	var problems []problem
	seen := map[string]bool{}
	for at, item := range items {
		heading := item.Entry.Heading()
		for _, name := range append([]string{heading.Name}, heading.Also...) {
			if _, err := names.Tidy(item.Noun, name); err != nil {
				reason := "is missing or unfit. " + strings.TrimSuffix(err.Error(), ".")
				problems = append(problems, item.problem(table.Fault{Field: "name", Reason: reason}))
			}
		}
		if seen[item.key()] {
			problems = append(problems, item.problem(table.Fault{Field: "name", Reason: "is in the file twice. Keep one"}))
		}
		seen[item.key()] = true
		if earlier, found := item.Shelf.Find(own, heading.Name); found && item.is(earlier) {
			heading.Secret = cmp.Or(heading.Secret, earlier.Heading().Secret)
		}
		if heading.Secret == nil && item.Secret {
			heading.Secret = new(true)
		}
		heading.Name, heading.Page, heading.Chapter = names.Spaced(heading.Name), 0, ""
		heading.Origin, heading.Ours = "", ""
		items[at].Entry = item.Shelf.Retitled(item.Entry, heading)
	}
	return refuse(problems)
}

// Remove takes some of the campaign's entries out, unless one that stays needs them.
func Remove(shelves []table.Listing, own *table.Homebrew, leaving []Item) error {
	return restock(shelves, own, slices.DeleteFunc(List(shelves, own), func(item Item) bool {
		return slices.ContainsFunc(leaving, func(other Item) bool { return other.key() == item.key() })
	}))
}

// Mark makes some of the campaign's entries, given shelf by shelf, secret or revealed.
func Mark(own *table.Homebrew, items []Item, secret bool) error {
	var entries []table.Shelved
	for at, item := range items {
		if entries == nil {
			entries = item.Shelf.Added(own)
		}
		heading := item.Entry.Heading()
		heading.Secret = &secret
		entries[slices.IndexFunc(entries, item.is)] = item.Shelf.Retitled(item.Entry, heading)
		if at+1 < len(items) && items[at+1].Shelf == item.Shelf {
			continue
		}
		if err := item.Shelf.Stock(own, entries); err != nil {
			return err
		}
		entries = nil
	}
	return nil
}
