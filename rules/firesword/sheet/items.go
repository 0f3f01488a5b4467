package sheet

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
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
	// Count is set for doses that stack, and Value is in silver for each.
	Count int `json:"count,omitempty" toml:"count,omitempty"`
	Value int `json:"value,omitempty" toml:"value,omitempty"`
	// Effects hold for as long as the item is kept.
	Effects table.Effects `json:"effects,omitempty" toml:"effects,omitempty"`
	// MagicPoints are what a potion restores.
	MagicPoints int `json:"magic_points,omitempty" toml:"magic_points,omitempty"`
	// Prayer is the points left in a prayer stick of the Deity.
	Prayer int    `json:"prayer,omitempty" toml:"prayer,omitempty"`
	Deity  string `json:"deity,omitempty" toml:"deity,omitempty"`
	// Note says what the effects do.
	Note string `json:"note,omitempty" toml:"note,omitempty"`
	// Work is how an enchanter made it.
	Work *Enchantment `json:"work,omitempty" toml:"work,omitempty"`
	Find
}

// An Enchantment is what has gone into an item so far (pp. 86-87).
type Enchantment struct {
	// Kind is a row of the table of costs, and Subject the spell or school that it is about.
	Kind    string `json:"kind" toml:"kind"`
	Subject string `json:"subject,omitempty" toml:"subject,omitempty"`
	Metal   bool   `json:"metal,omitempty" toml:"metal,omitempty"`
	// Power is all that was sacrificed, and Points what it came to by the table of results.
	Power  int `json:"power" toml:"power"`
	Points int `json:"points" toml:"points"`
	Day    int `json:"day" toml:"day"`
}

// Label is the name, with the count if there are several.
func (i Item) Label() string { return prose.Times(i.Count, i.Name) }

func (i Item) String() string {
	switch {
	case i.MagicPoints > 0:
		return fmt.Sprintf("%s (%d magic points)", i.Label(), i.MagicPoints)
	case i.Prayer > 0:
		return fmt.Sprintf("%s (%d Prayer to %s)", i.Label(), i.Prayer, cmp.Or(i.Deity, "no deity yet"))
	default:
		return prose.Bracketed(i.Label(), i.Note)
	}
}

// AddItem gives the character an item. Doses join those just like them, and any other is numbered if its name is taken.
func (s *Sheet) AddItem(item Item) error {
	if at := slices.IndexFunc(s.Items, item.StacksOn); at >= 0 {
		s.Items[at].Count += item.Count
		return nil
	}
	if len(s.Items) >= MaxItems {
		return refusal.Newf("%s already has %d magic items, which is the most.", s.Name, MaxItems)
	}
	item.Name = names.Numbered(item.Name, s.ItemNames())
	s.Items = append(s.Items, item)
	return nil
}

// StacksOn reports whether both are doses of the same thing, and fit in one pile.
func (i Item) StacksOn(pile Item) bool {
	fits := i.Count > 0 && pile.Count > 0 && i.Count+pile.Count <= table.MaxLevel
	i.Count = pile.Count
	return fits && reflect.DeepEqual(i, pile)
}

// TakeItem removes an item, or one dose of a stack, and returns it.
func (p *Treasures) TakeItem(at int) Item { return p.TakeItems(at, 1) }

// TakeItems is TakeItem for so many doses, or all that there are.
func (p *Treasures) TakeItems(at, count int) Item {
	item := p.Items[at]
	if item.Count > count {
		p.Items[at].Count -= count
		item.Count = count
	} else {
		p.Items = slices.Delete(p.Items, at, at+1)
	}
	return item
}

// ItemNames lists the items.
func (p *Treasures) ItemNames() []string {
	return prose.Each(p.Items, func(item Item) string { return item.Name })
}

func (s *Sheet) enchantments() (effects table.Effects) {
	for _, item := range s.Items {
		if !item.Dormant {
			effects = append(effects, item.Effects...)
		}
		if item.Doubles {
			effects = append(effects, s.doubledPower(item.Name))
		}
	}
	return effects
}

func (s *Sheet) checkItems() error {
	written := s.Items
	s.Items = nil
	for _, item := range written {
		if err := item.Check(); err != nil {
			return err
		}
		if err := s.AddItem(item); err != nil {
			return err
		}
	}
	return nil
}

// Check refuses an item from outside whose figures are out of bounds, and tidies its name.
func (i *Item) Check() (err error) {
	i.Name, err = names.Tidy("magic item", i.Name)
	if err != nil {
		return err
	}
	figures := []int{i.MagicPoints, i.Prayer, i.Count, i.Amount, i.Charges}
	if i.Work != nil {
		figures = append(figures, i.Work.Power, i.Work.Points)
	}
	return cmp.Or(i.Effects.Check(), inRange(i.Name, MaxSilver, i.Value), inRange(i.Name, table.MaxLevel, figures...))
}
