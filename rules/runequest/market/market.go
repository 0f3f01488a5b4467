// Package market is what lunars buy, what is found, and what is owed to a cult.
package market

import (
	"cmp"
	_ "embed"
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

//go:embed prices.toml
var pricesTOML string

// Prices are of all but weapons and armor, whose entries have their own.
var Prices = table.NewShelf[Price]("prices", pricesTOML)

// Rules are the game's money and wares. What was bought sells for half.
var Rules = wealth.Economy{
	Handed: passSpells,
	Coin:   sheet.Lunars, Resale: 50, Shop: shop, Unlisted: unlisted, Armory: armory{},
	Purse: func(of table.Sheet) wealth.Purse { return of.(*sheet.Sheet).Purse() },
}

type Price struct {
	table.Entry
	Lunars int `toml:"lunars"`
	// Relic, if set, is the magic item that it is, and Strength that item's.
	Relic    string `toml:"relic,omitempty"`
	Strength int    `toml:"strength,omitempty"`
}

func (p Price) Vet(v *table.Vetting) {
	v.Within("lunars", p.Lunars, 1, wealth.MaxCoins)
	v.Within("strength", p.Strength, 0, spells.MaxPoints)
	v.OnShelf("relic", relics.Shelf, p.Relic)
}

func (p Price) ware() wealth.Ware {
	section := cmp.Or(prose.If(p.Relic != "", "Potions"), "Goods")
	return wealth.Ware{Entry: p.Entry, Section: section, Price: p.Lunars, Item: p.Relic, Amount: p.Strength}
}

func shop(own *table.Homebrew) (wares wealth.Shop) {
	for _, weapon := range core.Weapons.All(own) {
		if !weapon.Is(core.Natural) {
			wares = append(wares, weaponWare(weapon))
		}
	}
	for _, suit := range core.Suits.All(own) {
		for _, piece := range suit.Pieces(own) {
			wares = append(wares, armorWare(piece))
		}
	}
	for _, price := range Prices.All(own) {
		wares = append(wares, price.ware())
	}
	return wares
}

func unlisted(own *table.Homebrew, name string) (wealth.Ware, bool) {
	if weapon, _ := core.Weapons.Get(own, name); weapon.IsSecret() {
		return weaponWare(weapon), true
	}
	price, _ := Prices.Get(own, name)
	return price.ware(), price.IsSecret()
}

func weaponWare(weapon core.Weapon) wealth.Ware {
	ware := wealth.Ware{Entry: weapon.Entry, Section: "Weapons", Price: weapon.Price, Equips: weaponWord + weapon.Name}
	if weapon.Missile {
		ware.Section = "Missiles"
	} else if weapon.Is(core.Shield) {
		ware.Section = "Shields"
	}
	ware.Summary = prose.Dotted(figuresOf(weapon), prose.If(weapon.Hands() > 1, "two hands"), prose.Optional("ENC %d", weapon.ENC))
	return ware
}

func armorWare(piece core.Piece) wealth.Ware {
	summary := prose.Dotted(fmt.Sprint("armor ", piece.Points), strings.Join(piece.Covers, ", "), prose.Optional("ENC %d", piece.ENC))
	section := cmp.Or(prose.If(len(piece.Covers) > 0, "Pieces of armor"), "Armor")
	entry := table.Entry{Name: piece.Name, Summary: summary}
	return wealth.Ware{Entry: entry, Section: section, Price: piece.Price, Equips: armorWord + piece.Name}
}

func figuresOf(weapon core.Weapon) string {
	return strings.TrimSpace(strings.TrimPrefix(weapon.String(), weapon.Name))
}
