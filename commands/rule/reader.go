package rule

import (
	"slices"
	"strings"
	"sync"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/homebrew"
	"lawspeaker/rules/table/names"
)

const (
	// maxTypos is the most by which a mistyped name can be longer or shorter.
	maxTypos = 2
	// maxWeighed keeps a query of one letter quick.
	maxWeighed = 2 * commands.MaxSuggestions
)

// A reader is a game's shelves as one caller may see them.
type reader struct {
	game    table.Game
	shelves []table.Listing
	own     *table.Homebrew
}

// A card is one name of one entry.
type card struct {
	*homebrew.Item
	called, folded string
}

func cardsOf(items []homebrew.Item) (cards []card) {
	var others []card
	for at, item := range items {
		cards = append(cards, card{Item: &items[at], called: item.Name(), folded: names.Fold(item.Name())})
		for _, name := range item.Entry.Heading().Also {
			others = append(others, card{Item: &items[at], called: name, folded: names.Fold(name)})
		}
	}
	return append(cards, others...)
}

// bookCards has each game's cards, by its id.
var bookCards sync.Map

// cards returns the campaign's own, and then the book's.
func (r reader) cards() []card {
	book, known := bookCards.Load(r.game.ID())
	if !known {
		book, _ = bookCards.LoadOrStore(r.game.ID(), cardsOf(homebrew.Book(r.shelves)))
	}
	return slices.Concat(cardsOf(homebrew.List(r.shelves, r.own)), book.([]card))
}

func sift(all []card, wanted func(card) bool) (kept []card) {
	for _, each := range all {
		if len(kept) < maxWeighed && wanted(each) {
			kept = append(kept, each)
		}
	}
	return kept
}

// like returns the entries that a half-typed name could become, closest first.
func (r reader) like(typed string) []card {
	all, query := r.cards(), names.Fold(typed)
	found := slices.Concat(
		sift(all, func(c card) bool { return c.folded == query }),
		sift(all, func(c card) bool {
			noun, named := strings.CutPrefix(query, c.folded)
			return named && noun == names.Fold(c.Noun)
		}),
		sift(all, func(c card) bool { return strings.HasPrefix(c.folded, query) }),
		sift(all, func(c card) bool { return strings.Contains(c.folded, query) && names.Resembles(query, c.called) }))
	if len(found) == 0 {
		found = sift(all, func(c card) bool { return isMistyped(query, c.folded) })
	}
	return distinct(found)
}

// isMistyped forgives a typo in a whole name, or in as much of it as has been typed.
func isMistyped(query, folded string) bool {
	if len(query) <= maxTypos || len(folded) < len(query)-maxTypos || strangers(query, folded) > maxTypos {
		return false
	}
	return names.Resembles(query, folded) || (len(folded) > len(query) && names.Resembles(query, folded[:len(query)]))
}

// strangers counts the letters of query that the start of a name lacks. It spares most names the full comparison.
func strangers(query, folded string) (count int) {
	start := folded[:min(len(folded), len(query)+maxTypos)]
	for _, letter := range query {
		if !strings.ContainsRune(start, letter) {
			count++
		}
	}
	return count
}

// distinct keeps each entry's first card, and so a campaign's version in place of the book's.
func distinct(cards []card) (kept []card) {
	for _, each := range cards {
		isSame := func(other card) bool {
			return other.Shelf == each.Shelf && strings.EqualFold(other.Name(), each.Name())
		}
		if len(kept) < commands.MaxSuggestions && !slices.ContainsFunc(kept, isSame) {
			kept = append(kept, each)
		}
	}
	return kept
}

// find returns the entries whose names a query could mean, and whether it clearly means the first.
func (r reader) find(query string) (found []card, sure bool) {
	folded := names.Fold(query)
	if folded == "" {
		return nil, false
	}
	// A slip in the start of a name helps while it is being typed, and is far-fetched once it has been sent.
	found = table.Filter(r.like(query), func(c card) bool {
		return names.Resembles(folded, c.called) || names.Same(query, c.called+c.Noun)
	})
	if len(found) == 0 {
		return nil, false
	}
	var called []string
	for _, each := range found {
		if _, listed := names.Exact(each.called, called); !listed {
			called = append(called, each.called)
		}
	}
	if name, err := names.Match("entry", query, called); err == nil {
		isMeant := func(c card) bool { return c.folded == names.Fold(name) }
		return append(table.Filter(found, isMeant), slices.DeleteFunc(found, isMeant)...), true
	}
	return found, len(called) == 1 || folded == found[0].folded+names.Fold(found[0].Noun)
}

func labels(cards []card) []string {
	return prose.Each(cards, card.Label)
}
