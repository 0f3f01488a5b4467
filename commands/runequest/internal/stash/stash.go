// Package stash is what /purse and /item share: the game's trade, and the magic items that a party owns in common.
package stash

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/trade"
	"lawspeaker/rules/runequest/market"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table/wealth"
	"lawspeaker/storage"
)

var Hoard = storage.Kind[relics.Hoard]{Name: "stashed relics", Check: (*relics.Hoard).Check}

// Party is the game's commands.Stash.
var Party = trade.Party[relics.Hoard, *relics.Hoard]{Economy: market.Rules, Hoard: Hoard, Unidentified: (*relics.Hoard).TakeBack}

var Game = trade.Game[*sheet.Sheet]{Economy: market.Rules, Data: dataOf, StashData: stashDataOf, Magic: carried, Hoard: stashed}

func stashed(tx *storage.Tx) (items []trade.MagicItem) {
	var hoard relics.Hoard
	Hoard.Peek(tx, records.Only, &hoard)
	for _, relic := range hoard {
		items = append(items, trade.MagicItem{Name: relic.Name, Description: relic.String()})
	}
	return items
}

func carried(s *sheet.Sheet) (items []trade.MagicItem) {
	for _, relic := range s.Relics {
		items = append(items, trade.MagicItem{
			Name: relic.Name, Description: relic.String(), Value: relics.Worth(s.Homebrew, relic), Usable: relics.HasUse(relic),
			Object: relics.ObjectOf(s, relic),
		})
	}
	return items
}

type meansData struct {
	Character string       `json:"character"`
	Lunars    int          `json:"lunars"`
	Tithe     int          `json:"tithe"`
	Weapons   []string     `json:"weapons"`
	Armor     string       `json:"armor"`
	Goods     wealth.Goods `json:"belongings,omitempty"`
}

type stashData struct {
	Lunars int          `json:"lunars"`
	Goods  wealth.Goods `json:"belongings,omitempty"`
	Items  []string     `json:"items,omitempty"`
}

func stashDataOf(stash *wealth.Stash, items []string) commands.Data {
	return commands.DataOf(stashData{Lunars: stash.Coins, Goods: stash.Goods, Items: items})
}

// dataOf leaves out the side that a deal did not touch.
func dataOf(s *sheet.Sheet, stash *wealth.Stash) commands.Data {
	var data struct {
		*meansData
		Stash *stashData `json:"stash,omitempty"`
	}
	if s != nil {
		due, _ := market.Due(s)
		data.meansData = &meansData{
			Character: s.Name, Lunars: *s.Purse().Coins, Tithe: due,
			Weapons: append([]string{}, s.Weapons...), Armor: s.Armor.String(), Goods: s.Goods,
		}
	}
	if stash != nil {
		data.Stash = &stashData{Lunars: stash.Coins, Goods: stash.Goods}
	}
	return commands.DataOf(data)
}
