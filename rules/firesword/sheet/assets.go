package sheet

import "lawspeaker/rules/table"

var (
	silver       = table.Category{Name: "silver"}
	plainGoods   = table.Category{Name: "kinds of belonging", Places: MaxGoods}
	magicItems   = table.Category{Name: "magic items", Places: MaxItems}
	servants     = table.Category{Name: "spirits", Places: table.MaxListed}
	emptyFetish  = table.Category{Name: "fetishes"}
	divineSpells = table.Category{Name: "divine spells"}
	land         = table.Category{Name: "estates"}
	retinue      = table.Category{Name: "followers"}
	cargoes      = table.Category{Name: "trade goods"}
	influence    = table.Category{Name: "influence"}
	favors       = table.Category{Name: "favors"}
)

// Assets implements table.Sheet.
func (s *Sheet) Assets() table.Assets {
	held := table.Assets{}
	s.Belongings.CountInto(held)
	for _, item := range s.Items {
		item.CountInto(held)
	}
	for _, spirit := range s.Spirits {
		held.Add(servants, spirit.Name, 1)
	}
	for _, fetish := range s.Fetishes {
		held.Add(emptyFetish, fetish.Type, 1)
	}
	for _, spell := range s.Spells {
		held.Add(divineSpells, spell.Name, 1)
	}
	for _, tie := range s.Ties {
		held.Add(influence, tie.With, tie.Influence)
		held.Add(favors, tie.With, tie.Favors)
	}
	return held
}

// CountInto adds these to some assets.
func (b *Belongings) CountInto(held table.Assets) {
	held.Add(silver, "", b.Silver)
	for _, good := range b.Goods {
		held.Add(plainGoods, good.Name, good.Count)
	}
	for _, estate := range b.Estates {
		held.Add(land, estate.Name, 1)
	}
	for _, follower := range b.Followers {
		held.Add(retinue, follower.Name, follower.Count)
	}
	if b.Cargo != nil {
		held.Add(cargoes, b.Cargo.Name, 1)
	}
}

// CountInto adds the item to some assets.
func (i Item) CountInto(held table.Assets) { held.Add(magicItems, i.Name, max(1, i.Count)) }
