package economy

import (
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

// Rules are the game's money and wares. What was bought sells for as much.
var Rules = wealth.Economy{
	Coin: sheet.Coin, Resale: 100, Shop: shop, Unlisted: unlisted, Armory: armory{},
	Purse: func(of table.Sheet) wealth.Purse { return of.(*sheet.Sheet).Purse() },
	Lift: func(of table.Sheet, arm wealth.Good) table.Effects {
		return of.(*sheet.Sheet).LiftSpells(strings.TrimPrefix(arm.Equips, weapon+" "))
	},
	Wield: func(account *table.Account, by wealth.Purse, spells table.Effects) error {
		return sheet.Of(by.Who).WieldSpells(account, by.Who, spells, by.Now)
	},
}

func PurseOf(who *table.Combatant) wealth.Purse { return Rules.PurseOf(who) }

// The first word of what a belonging equips.
const (
	weapon = "weapon"
	shield = "shield"
	armor  = "armor"
)

// shop has the price list, and then the weapons that wait for the GM's price.
func shop(own *table.Homebrew) (wares wealth.Shop) {
	for _, price := range means.Prices.All(own) {
		wares = append(wares, wareOf(price))
	}
	for _, listed := range gear.Weapons.All(own) {
		if wares.Named(listed.Name) == nil && listed.Name != gear.Unarmed && listed.Family != gear.Natural {
			wares = append(wares, wealth.Ware{Entry: listed.Entry, Section: "Weapons", Equips: weapon + " " + listed.Name})
		}
	}
	return wares
}

func unlisted(own *table.Homebrew, name string) (wealth.Ware, bool) {
	price, _ := means.Prices.Get(own, name)
	return wareOf(price), price.IsSecret()
}

func wareOf(price means.Price) wealth.Ware {
	ware := wealth.Ware{Entry: price.Entry, Section: "Goods", Price: price.Silver, Equips: price.Equips, Item: price.Item}
	switch sort, _, _ := strings.Cut(price.Equips, " "); {
	case price.Scroll:
		ware.Section = "Scrolls"
	case sort == weapon:
		ware.Section = "Weapons"
	case sort != "":
		ware.Section = "Armor"
	}
	return ware
}

type armory struct{}

// Arms leaves out what is inborn, and what a magic item lends.
func (armory) Arms(of table.Sheet) (arms wealth.Goods) {
	s := of.(*sheet.Sheet)
	for _, name := range s.OwnWeapons() {
		arms = append(arms, wealth.Good{Name: name, Equips: weapon + " " + name})
	}
	if slices.Index(gear.Shields, s.Shield) > 0 {
		arms = append(arms, worn(s, shield, string(s.Shield)))
	}
	if _, err := strconv.Atoi(s.Armor.String()); err != nil && s.Armor.Points(false) > 0 && !wearsLentArmor(s) {
		arms = append(arms, worn(s, armor, s.Armor.String()))
	}
	return arms
}

// worn names a shield or armor as the price list does.
func worn(s *sheet.Sheet, sort, size string) wealth.Good {
	good := wealth.Good{Name: prose.Capital(size) + " " + prose.Capital(sort), Equips: sort + " " + size}
	isIt := func(price means.Price) bool { return price.Equips == good.Equips }
	if price := table.First(means.Prices.All(s.Homebrew), isIt); price != nil {
		good.Name = price.Name
	}
	return good
}

func wearsLentArmor(s *sheet.Sheet) bool {
	return slices.ContainsFunc(s.Items, func(item sheet.Item) bool { return item.Lent.Replaced != "" })
}

func (armory) Improves(of table.Sheet, good wealth.Good) bool {
	s := of.(*sheet.Sheet)
	switch sort, what, _ := strings.Cut(good.Equips, " "); sort {
	case weapon:
		isKeener := len(good.Spells) > 0 && slices.Contains(s.OwnWeapons(), what) && len(s.SpellsOn(what)) == 0
		return isKeener || (!slices.Contains(s.Weapons, what) && len(s.Weapons) < table.MaxListed)
	case shield:
		return slices.Index(gear.Shields, gear.Shield(what)) > max(0, slices.Index(gear.Shields, s.Shield))
	case armor:
		other, err := gear.ParseArmor(what)
		return err == nil && other.Points(false) > s.Armor.Points(false) && !wearsLentArmor(s)
	default:
		return false
	}
}

func (a armory) Equip(of table.Sheet, good wealth.Good) (displaced wealth.Goods, err error) {
	s := of.(*sheet.Sheet)
	sort, what, _ := strings.Cut(good.Equips, " ")
	displaced = table.Filter(a.Arms(s), func(arm wealth.Good) bool {
		return arm.Equips == good.Equips || (sort != weapon && strings.HasPrefix(arm.Equips, sort))
	})
	switch {
	case sort == weapon:
		a.Unequip(s, good)
		return displaced, table.Set(s, "Weapons", strings.Join(append(s.Weapons, what), ", "))
	case sort == armor && wearsLentArmor(s):
		return nil, refusal.Newf("%s wears the armor of a magic item, and must part with that first.", s.Name)
	case sort == armor || sort == shield:
		return displaced, table.Set(s, sort, what)
	default:
		return nil, refusal.Newf("%s is no weapon or armor. /character set changes other lines.", good.Name)
	}
}

func (armory) Unequip(of table.Sheet, good wealth.Good) {
	s := of.(*sheet.Sheet)
	switch sort, what, _ := strings.Cut(good.Equips, " "); sort {
	case weapon:
		s.Weapons = slices.DeleteFunc(s.Weapons, func(name string) bool { return name == what })
	case shield:
		s.Shield = gear.NoShield
	default:
		s.Armor = gear.Armor{Loose: table.Loosely(table.None)}
	}
}
