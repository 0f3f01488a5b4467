package clauses_test

import (
	"slices"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/table"
)

// coreSorts are RuneQuest's lists of figures, which none of the three texts holds. Its core rules have cases of their own.
var coreSorts = map[string][]string{
	"runequest": {
		"armor", "piece of armor", "weapon", "price", "skill", "skill category",
		"core table", "table", "table of hit locations", "culture", "occupation",
	},
}

func TestEveryEntryHasACase(t *testing.T) {
	t.Parallel()
	for _, game := range commandtest.Catalog().Games {
		covered := coveredIn(t, game)
		for _, listing := range game.Features().Shelves {
			if slices.Contains(coreSorts[game.ID()], listing.Noun) {
				continue
			}
			for _, entry := range listing.Shelf.Entries(nil) {
				if name := entry.Heading().Name; !covered[listing.Noun+" "+name] {
					t.Errorf("%s: the %s %s has no case", game.ID(), listing.Noun, name)
				}
			}
		}
	}
}

// coveredIn returns the sort and name of each entry that has a case. A case of an entry that the game lacks fails the test.
func coveredIn(t *testing.T, game table.Game) map[string]bool {
	t.Helper()
	shelves, covered := game.Features().Shelves, map[string]bool{}
	for _, file := range caseFiles(t, game) {
		for _, each := range readCases(t, file) {
			noun, entries := each.entries(shelves)
			for _, name := range entries {
				isShelved := func(listing table.Listing) bool {
					entry, found := listing.Shelf.Find(nil, name)
					return listing.Noun == noun && found && entry.Heading().Name == name
				}
				if noun != sectionNoun && !slices.ContainsFunc(shelves, isShelved) {
					t.Errorf("%s: %s has no %s called %q", each.where, game.ID(), noun, name)
				}
				covered[noun+" "+name] = true
			}
		}
	}
	return covered
}
