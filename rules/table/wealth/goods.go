package wealth

import (
	"cmp"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	MaxGoods  = 100
	MaxCount  = 10_000
	maxEquips = 200
)

var (
	plainGoods     = table.Category{Name: "kinds of belonging", Places: MaxGoods, Treasure: true}
	writtenWeapons = table.Category{Name: "weapons", Treasure: true}
)

type Good struct {
	Name  string `json:"name" toml:"name"`
	Count int    `json:"count" toml:"count"`
	// Value is what each sells for.
	Value int    `json:"value,omitempty" toml:"value,omitempty"`
	Note  string `json:"note,omitempty" toml:"note,omitempty"`
	// Equips is what a weapon or armor adds to the sheet of whoever takes it up, such as "armor light".
	Equips string `json:"equips,omitempty" toml:"equips,omitempty"`
	// InUse marks the one that is among its owner's arms.
	InUse bool `json:"in_use,omitempty" toml:"in_use,omitempty"`
	// Spells lie on a weapon while nobody wields it.
	Spells table.Effects `json:"spells,omitempty" toml:"spells,omitempty"`
}

func (g Good) Label() string { return prose.Times(g.Count, g.Name) }

func (g *Good) tidy() (err error) {
	g.Name, err = names.Tidy("belonging", g.Name)
	switch {
	case err != nil:
		return err
	case len(g.Equips) > maxEquips:
		return refusal.Newf("What %s equips must be at most %d letters.", g.Name, maxEquips)
	default:
		return cmp.Or(checkFigure(g.Name, g.Count, MaxCount), checkFigure(g.Name, g.Value, MaxCoins), g.Spells.Check())
	}
}

func checkFigure(name string, figure, limit int) error {
	if figure < 0 || figure > limit {
		return refusal.Newf("%.60s has the figure %d where it must be from 0 to %d.", name, figure, limit)
	}
	return nil
}

// Goods are the plain belongings of a character, or of the party.
type Goods []Good

// Add puts a belonging with those just like it, or numbers it if only its name is taken. A count of 0 means 1.
func (g *Goods) Add(good Good) error {
	good.Count = cmp.Or(good.Count, 1)
	if err := good.tidy(); err != nil {
		return err
	}
	// Belongings are shown whole to their owner.
	good.Spells.TakeSecrets()
	at := slices.IndexFunc(*g, func(had Good) bool {
		isAlike := had.Value == good.Value && had.Note == good.Note && had.Equips == good.Equips && !had.InUse && !good.InUse
		return isAlike && len(had.Spells)+len(good.Spells) == 0 && names.Same(had.Name, good.Name) && had.Count+good.Count <= MaxCount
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

// Check refuses belongings from outside that play could not have left.
func (g *Goods) Check() error {
	written := *g
	*g = nil
	for _, good := range written {
		if err := g.Add(good); err != nil {
			return err
		}
	}
	return nil
}

// Named returns the belonging of exactly this name, or nil.
func (g Goods) Named(name string) *Good {
	return table.First(g, func(good Good) bool { return names.Same(good.Name, name) })
}

func (g Goods) CountInto(held table.Assets) {
	for _, good := range g {
		held.Add(plainGoods, good.Name, good.Count)
	}
}

// CountWeapon adds one of a sheet's weapons, unless it is counted as a belonging.
func (g Goods) CountWeapon(held table.Assets, name string) {
	if g.Named(name) == nil {
		held.Add(writtenWeapons, name, 1)
	}
}

// Only keeps as many of each as were taken from others.
func (g Goods) Only(taken table.Taken) (left Goods) {
	for _, good := range g {
		good.Count = min(good.Count, taken.Of(plainGoods, good.Name))
		if good.Count > 0 {
			left = append(left, good)
		}
	}
	return left
}

// TakeBack removes at most so many that have a look, and counts them.
func (g *Goods) TakeBack(look table.Look, most int) (taken int) {
	for at, good := range *g {
		if look.Fits(good.Name, good.Note) && good.Value == look.Value {
			count := min(good.Count, most-taken)
			(*g)[at].Count -= count
			taken += count
		}
	}
	*g = slices.DeleteFunc(*g, func(good Good) bool { return good.Count == 0 })
	return taken
}
