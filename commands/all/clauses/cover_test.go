package clauses_test

import (
	"slices"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/table"
)

// completeSorts are, for each game, the sorts of entry whose clauses have all been given cases.
// A sort belongs here as soon as its last entry has one, so that a new entry cannot come without.
var completeSorts = map[string][]string{
	"fire-and-sword": {"spirit"},
	"runequest":      {"creature", "rule"},
}

func TestEveryEntryOfACompleteSortHasACase(t *testing.T) {
	t.Parallel()
	for _, game := range commandtest.Catalog().Games {
		covered := coveredIn(t, game)
		for _, listing := range game.Features().Shelves {
			if !slices.Contains(completeSorts[game.ID()], listing.Noun) {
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
