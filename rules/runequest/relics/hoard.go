package relics

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Hoard is relics that nobody carries, and that work for nobody.
type Hoard []sheet.Relic

// holder lends the hoard a sheet's rules for keeping relics.
func (h *Hoard) holder() *sheet.Sheet {
	s := sheet.New(nil)
	s.Relics = slices.Clone(*h)
	return s
}

func (h *Hoard) Names() []string { return h.holder().RelicNames() }

func (h *Hoard) Assets() table.Assets { return h.holder().Assets() }

// Check leaves a relic's spells to be checked by the sheet that takes it, which knows the campaign's own.
func (h *Hoard) Check() error {
	if len(*h) > table.MaxListed {
		return refusal.Newf("The stash holds at most %d magic items.", table.MaxListed)
	}
	for _, relic := range *h {
		if _, err := names.Tidy("relic", relic.Name); err != nil {
			return err
		}
	}
	return nil
}

func (h *Hoard) Put(given ...sheet.Relic) error {
	grown := slices.Clip(*h)
	for _, relic := range given {
		relic.Name = names.Numbered(relic.Name, grown.Names())
		grown = append(grown, relic)
	}
	if err := grown.Check(); err != nil {
		return err
	}
	*h = grown
	return nil
}

// Take removes the relic that query means, and the further enchantments of the same thing that were put in after it.
func (h *Hoard) Take(query string) ([]sheet.Relic, error) {
	relic, err := names.Pick("magic item in the stash", query, *h, h.Names())
	if err != nil {
		return nil, err
	}
	isOnIt := func(other sheet.Relic) bool {
		return other.Object != "" && names.Same(other.Object, relic.Object) && other.Weapon == "" && !other.WithArmor
	}
	first := slices.Index(h.Names(), relic.Name)
	end := first + 1
	for end < len(*h) && isOnIt((*h)[end]) {
		end++
	}
	taken := slices.Clone((*h)[first:end])
	*h = slices.Delete(*h, first, end)
	return taken, nil
}

// Collect moves a sheet's relics to the hoard, as far as there is room.
func (h *Hoard) Collect(from table.Sheet) {
	s := from.(*sheet.Sheet)
	s.Relics = slices.DeleteFunc(s.Relics, func(relic sheet.Relic) bool { return h.Put(relic) == nil })
}

// TakeBack removes at most so many that are unidentified and have this look, and counts them.
func (h *Hoard) TakeBack(look table.Look, most int) (taken int) {
	*h = slices.DeleteFunc(*h, func(relic sheet.Relic) bool {
		fits := taken < most && relic.IsInert() && look.Fits(relic.Name, relic.Note)
		if fits {
			taken++
		}
		return fits
	})
	return taken
}

// Worth is what a relic sells for: the value of its sort, and more for each point of its strength and its spells.
func Worth(own *table.Homebrew, relic sheet.Relic) int {
	stock := stockOf(own, relic)
	if stock == nil || (relic.IsInert() && relic.Note != "") {
		return 0
	}
	return stock.Value + stock.ValuePerPoint*(relic.Power+relic.Battle.Total()+spells.Divine.Weight*relic.Divine.Total())
}
