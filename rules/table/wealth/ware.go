package wealth

import (
	"maps"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	// maxRepriced is how many prices a GM can set.
	maxRepriced = 200
	// otherSection holds what only the GM's prices list.
	otherSection = "Other"
)

// A Ware is something that the shop lists.
type Ware struct {
	table.Entry
	// Section is its shelf in the shop, such as "Armor".
	Section string
	// Price is 0 for what is not sold until the GM sets one.
	Price  int
	Equips string
	// Item, if set, is the magic item that it is, and Amount that item's strength.
	Item   string
	Amount int
}

// Prices are the GM's own, by the name of the ware. They overrule the game's, and add to them.
type Prices map[string]int

func (p *Prices) Check() error {
	if len(*p) > maxRepriced {
		return refusal.Newf("The GM sets at most %d prices. Put one back to the list's first, or use /campaign homebrew.", maxRepriced)
	}
	for name, price := range *p {
		good := Good{Name: name, Value: price}
		if err := good.tidy(); err != nil {
			return err
		}
	}
	return nil
}

// A Shop is the wares of one campaign.
type Shop []Ware

// At returns the shop with the GM's prices.
func (s Shop) At(prices Prices) Shop {
	s = slices.Clone(s)
	for _, name := range slices.Sorted(maps.Keys(prices)) {
		if listed := s.Named(name); listed != nil {
			listed.Price = prices[name]
		} else {
			s = append(s, Ware{Entry: table.Entry{Name: name}, Section: otherSection, Price: prices[name]})
		}
	}
	return s
}

// Named returns the ware that has this as its first name, or else as another. It is nil for none.
func (s Shop) Named(name string) *Ware {
	folded := names.Fold(name)
	isIt := func(other string) bool { return names.IsFolded(folded, other) }
	if ware := table.First(s, func(ware Ware) bool { return isIt(ware.Name) }); ware != nil {
		return ware
	}
	return table.First(s, func(ware Ware) bool { return slices.ContainsFunc(ware.Also, isIt) })
}

func (s Shop) Names() []string { return prose.Each(s, func(ware Ware) string { return ware.Name }) }

// Match returns the ware that query means.
func (s Shop) Match(query string) (Ware, error) {
	var others []string
	for _, ware := range s {
		others = append(others, ware.Also...)
	}
	name, err := names.Match("item on the price list", query, s.Names(), others)
	if err != nil {
		return Ware{}, err
	}
	return *s.Named(name), nil
}

// Sold leaves out what has no price.
func (s Shop) Sold() Shop { return table.Filter(s, func(ware Ware) bool { return ware.Price > 0 }) }

// Sections are in the order of their first wares.
func (s Shop) Sections() (sections []string) {
	for _, ware := range s {
		if !slices.Contains(sections, ware.Section) {
			sections = append(sections, ware.Section)
		}
	}
	return sections
}

func (s Shop) In(section string) Shop {
	return table.Filter(s, func(ware Ware) bool { return ware.Section == section })
}
