package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	MaxGoods = 100
	MaxCount = 10_000
)

type Good struct {
	Name  string `json:"name" toml:"name"`
	Count int    `json:"count" toml:"count"`
	// Value is in silver, for each.
	Value int    `json:"value,omitempty" toml:"value,omitempty"`
	Note  string `json:"note,omitempty" toml:"note,omitempty"`
}

func (g Good) Label() string { return prose.Times(g.Count, g.Name) }

func (g Good) String() string {
	return prose.Bracketed(g.Label(), prose.If(g.Value > 0, Coins(g.Value)+prose.If(g.Count > 1, " each")), g.Note)
}

// Goods are the plain belongings of a character, or of the party.
type Goods []Good

// Add puts a belonging with those just like it, or numbers it if only its name is taken. A count of 0 means 1.
func (g *Goods) Add(good Good) error {
	good.Count = cmp.Or(good.Count, 1)
	if err := tidyNamed("belonging", &good.Name, MaxCount, good.Count); err != nil {
		return err
	}
	if err := inRange(good.Name, MaxSilver, good.Value); err != nil {
		return err
	}
	at := slices.IndexFunc(*g, func(had Good) bool {
		return names.Same(had.Name, good.Name) && had.Value == good.Value && had.Note == good.Note && had.Count+good.Count <= MaxCount
	})
	switch {
	case at >= 0:
		(*g)[at].Count += good.Count
	case len(*g) >= MaxGoods:
		return refusal.Newf("There is room for %d kinds of belonging. Sell or drop something with /purse first.", MaxGoods)
	default:
		good.Name = names.Numbered(good.Name, g.Names())
		*g = append(*g, good)
	}
	return nil
}

// Take removes some of the belonging that query means, and returns them.
func (g *Goods) Take(query string, count int) (Good, error) {
	name, err := names.Match("belonging", query, g.Names())
	if err != nil {
		return Good{}, err
	}
	at := slices.Index(g.Names(), name)
	taken := (*g)[at]
	if count > taken.Count {
		return Good{}, refusal.Newf("That is %d of %s, out of %d. Use count:%[3]d.", count, name, taken.Count)
	}
	(*g)[at].Count -= count
	if count == taken.Count {
		*g = slices.Delete(*g, at, at+1)
	}
	taken.Count = count
	return taken, nil
}

func (g Goods) Names() []string { return prose.Each(g, func(good Good) string { return good.Name }) }

func (g *Goods) check() error {
	written := *g
	*g = nil
	for _, good := range written {
		if err := g.Add(good); err != nil {
			return err
		}
	}
	return nil
}

// Coins words an amount: "1,500 silver".
func Coins(amount int) string { return humanize.Comma(int64(amount)) + " silver" }

func inOneLine[T fmt.Stringer](title string, list []T) table.Section {
	return sectionOf(title, strings.Join(prose.Strings(list), "; "))
}
