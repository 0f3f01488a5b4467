package sheet

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// MaxItems is the most magic items that one sheet holds.
const MaxItems = 50

// Treasures are a character's magic items.
type Treasures struct {
	Items []Item `json:"items,omitempty" toml:"items,omitempty"`
}

// An Item is something magical that works for whoever has it.
type Item struct {
	Name string `json:"name" toml:"name"`
	// Effects hold for as long as the item is kept.
	Effects table.Effects `json:"effects,omitempty" toml:"effects,omitempty"`
	// MagicPoints are what a potion restores.
	MagicPoints int `json:"magic_points,omitempty" toml:"magic_points,omitempty"`
	// Prayer is the points left in a prayer stick of the Deity.
	Prayer int    `json:"prayer,omitempty" toml:"prayer,omitempty"`
	Deity  string `json:"deity,omitempty" toml:"deity,omitempty"`
}

// AddItem gives the character an item.
func (s *Sheet) AddItem(item Item) error {
	if len(s.Items) >= MaxItems {
		return refusal.Newf("%s already has %d magic items, which is the most.", s.Name, MaxItems)
	}
	s.Items = append(s.Items, item)
	return nil
}

// TakeItem removes an item, and returns it.
func (p *Treasures) TakeItem(at int) Item {
	item := p.Items[at]
	p.Items = slices.Delete(p.Items, at, at+1)
	return item
}

// ItemNames lists the items.
func (p *Treasures) ItemNames() []string {
	all := make([]string, len(p.Items))
	for i, item := range p.Items {
		all[i] = item.Name
	}
	return all
}

func (p *Treasures) enchantments() (effects table.Effects) {
	for _, item := range p.Items {
		effects = append(effects, item.Effects...)
	}
	return effects
}
