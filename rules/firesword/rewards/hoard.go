package rewards

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
)

// A Hoard is magic items that nobody carries, and that work for nobody.
type Hoard []Parcel

func (h Hoard) Names() []string {
	return prose.Each(h, func(parcel Parcel) string { return parcel.Name })
}

func (h *Hoard) Assets() table.Assets {
	held := table.Assets{}
	for _, parcel := range *h {
		parcel.CountInto(held)
	}
	return held
}

// Collect moves a sheet's magic items to the hoard, as far as there is room.
func (h *Hoard) Collect(from table.Sheet) {
	held, fits := from.(*sheet.Sheet)
	if !fits {
		return
	}
	for len(held.Items) > 0 && len(*h) < sheet.MaxItems {
		parcel, err := Part(held, 0, max(1, held.Items[0].Count))
		if err != nil || h.Put(parcel) != nil {
			return
		}
	}
}

// Put adds an item. Doses join those just like them.
func (h *Hoard) Put(parcel Parcel) error {
	parcel.Cast = wealth.OutOfEpisode(parcel.Cast)
	parcel.Cast.TakeSecrets()
	switch at := slices.IndexFunc(*h, func(pile Parcel) bool { return parcel.StacksOn(pile.Item) }); {
	case at >= 0:
		(*h)[at].Count += parcel.Count
	case len(*h) >= sheet.MaxItems:
		return refusal.Newf("The stash already has %d magic items, which is the most.", sheet.MaxItems)
	default:
		parcel.Name = names.Numbered(parcel.Name, h.Names())
		*h = append(*h, parcel)
	}
	return nil
}

// Take removes some of the item that query means.
func (h *Hoard) Take(query string, count int) (Parcel, error) {
	name, err := names.Match("magic item in the stash", query, h.Names())
	if err != nil {
		return Parcel{}, err
	}
	at := slices.Index(h.Names(), name)
	taken := (*h)[at]
	switch held := max(1, taken.Count); {
	case count > held:
		return Parcel{}, refusal.Newf("The stash has only %d of %s.", held, name)
	case count < held:
		(*h)[at].Count -= count
		taken.Count = count
	default:
		*h = slices.Delete(*h, at, at+1)
	}
	return taken, nil
}

func (h *Hoard) Check() error {
	var sound Hoard
	for _, parcel := range *h {
		if err := cmp.Or(parcel.Check(), parcel.Cast.Check()); err != nil {
			return err
		}
		if err := sound.Put(parcel); err != nil {
			return err
		}
	}
	return nil
}
