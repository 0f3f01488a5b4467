package homebrew_test

import (
	"reflect"
	"testing"

	"lawspeaker/rules/firesword"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
)

var shelves = firesword.Game{}.Features().Shelves

func blank() *table.Homebrew {
	texts := map[string]string{}
	return &table.Homebrew{Load: func(kind string) string { return texts[kind] }, Save: func(kind, text string) { texts[kind] = text }}
}

// The book's format is homebrew's: each of its lists must pass the same checks, and come back unchanged.
func TestTheBookIsSoundHomebrew(t *testing.T) {
	for _, game := range []table.Game{firesword.Game{}, runequest.Game{}} {
		for _, listing := range game.Features().Shelves {
			t.Run(game.ID()+"/"+listing.Shelf.List(), func(t *testing.T) {
				t.Parallel()
				book, copied, own := listing.Shelf.Entries(nil), blank(), blank()
				if len(book) == 0 {
					return
				}
				if err := listing.Shelf.Stock(copied, book); err != nil {
					t.Fatal(err)
				}
				if _, err := homebrew.Add(game.Features().Shelves, own, homebrew.Write(game.Features().Shelves, copied)); err != nil {
					t.Fatal(err)
				}
				for at, entry := range listing.Shelf.Added(own) {
					if want, got := homebrew.Figures(book[at], nil), homebrew.Figures(entry, own); !reflect.DeepEqual(got, want) {
						t.Errorf("%s came back as %q, not %q", entry.Heading().Name, got, want)
					}
				}
			})
		}
	}
}
