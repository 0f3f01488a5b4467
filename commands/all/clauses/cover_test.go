package clauses_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/table"
)

// withClauses matches the sorts of entry that each need a case.
var withClauses = regexp.MustCompile(`\b(spell|creature|item|title|cult|spirit|saint|shamanic ability|rule)\b`)

func TestEveryEntryHasACase(t *testing.T) {
	t.Parallel()
	for _, game := range commandtest.Catalog().Games {
		shelves := game.Features().Shelves
		covered := coveredIn(t, game)
		for _, listing := range shelves {
			if !withClauses.MatchString(listing.Noun) {
				continue
			}
			var lacking []string
			for _, entry := range listing.Shelf.Entries(nil) {
				if name := entry.Heading().Name; !covered[listing.Noun+" "+name] {
					lacking = append(lacking, name)
				}
			}
			if len(lacking) > 0 {
				t.Errorf("%s: no case for %d of the sort %s: %s", game.ID(), len(lacking), listing.Noun, strings.Join(lacking, "; "))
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
