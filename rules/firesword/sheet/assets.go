package sheet

import (
	"slices"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/table"
)

var (
	magicItems   = table.Category{Name: "magic items", Places: MaxItems, Treasure: true}
	servants     = table.Category{Name: "spirits", Places: table.MaxListed}
	emptyFetish  = table.Category{Name: "fetishes"}
	divineSpells = table.Category{Name: "divine spells"}
	land         = table.Category{Name: "estates"}
	retinue      = table.Category{Name: "followers"}
	cargoes      = table.Category{Name: "trade goods"}
	influence    = table.Category{Name: "influence"}
	favors       = table.Category{Name: "favors"}
)

func (s *Sheet) Assets() table.Assets {
	held := table.Assets{}
	s.CountInto(held)
	for _, name := range s.OwnWeapons() {
		s.Goods.CountWeapon(held, name)
	}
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

// OwnWeapons leaves out what is inborn, and what a magic item lends.
func (s *Sheet) OwnWeapons() []string {
	return table.Filter(s.Weapons, func(name string) bool {
		isLent := slices.ContainsFunc(s.Items, func(item Item) bool { return item.Lent.Weapon == name })
		held, _ := s.Weapon(name)
		return !isLent && held.Family != gear.Natural && name != gear.Unarmed
	})
}

// Only implements table.Sheet. An item comes with the spirit or the spell that it lends.
func (s *Sheet) Only(taken table.Taken) table.Sheet {
	left := New(s.Homebrew)
	left.Silver = min(s.Silver+s.Invested, taken.Of(Coin.Category(), ""))
	left.Goods = s.Goods.Only(taken)
	var lent []Loan
	for _, item := range s.Items {
		if count := taken.Of(magicItems, item.Name); count > 0 {
			item.Count = min(item.Count, count)
			left.Items = append(left.Items, item)
			lent = append(lent, item.Lent)
		}
	}
	for _, spirit := range s.Spirits {
		if taken.Of(servants, spirit.Name) > 0 || slices.ContainsFunc(lent, func(loan Loan) bool { return loan.Spirit == spirit.Name }) {
			left.Spirits = append(left.Spirits, spirit)
		}
	}
	for _, loan := range lent {
		if loan.Spell != "" {
			left.Spells = append(left.Spells, DivineSpell{Name: loan.Spell, Spent: true})
		}
	}
	return left
}

func (b *Belongings) CountInto(held table.Assets) {
	b.Purse().CountInto(held)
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

func (i Item) CountInto(held table.Assets) { held.Add(magicItems, i.Name, max(1, i.Count)) }
