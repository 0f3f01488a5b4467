// Package stash is what /purse and /item share: the game's trade, and the magic items that a party owns in common.
package stash

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/trade"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table/wealth"
	"lawspeaker/storage"
)

var Hoard = storage.Kind[rewards.Hoard]{Name: "stashed items", Check: (*rewards.Hoard).Check}

// Party is the game's commands.Stash.
var Party = trade.Party[rewards.Hoard, *rewards.Hoard]{Economy: economy.Rules, Hoard: Hoard}

var Game = trade.Game[*sheet.Sheet]{Economy: economy.Rules, Data: dataOf, StashData: stashDataOf, Magic: carried, Hoard: stashed}

// MagicItems is for looking at the hoard, and stands in the way of no undo.
func MagicItems(tx *storage.Tx) (hoard rewards.Hoard) {
	Hoard.Peek(tx, records.Only, &hoard)
	return hoard
}

func stashed(tx *storage.Tx) (items []trade.MagicItem) {
	for _, parcel := range MagicItems(tx) {
		items = append(items, trade.MagicItem{Name: parcel.Name, Description: parcel.String()})
	}
	return items
}

func carried(s *sheet.Sheet) (items []trade.MagicItem) {
	for _, item := range s.Items {
		kind, _ := rewards.Items.Get(s.Homebrew, item.Kind)
		items = append(items, trade.MagicItem{
			Name: item.Name, Description: item.String(), Summary: kind.Summary, Value: item.Value,
			Usable: kind.Use != nil || item.Dormant || item.MagicPoints > 0,
		})
	}
	return items
}

type meansData struct {
	Character string `json:"character"`
	sheet.Belongings
	LivesAt int `json:"lives_at"`
	Savings int `json:"savings"`
}

// dataOf leaves out the side that a deal did not touch.
func dataOf(s *sheet.Sheet, stash *wealth.Stash) commands.Data {
	data := struct {
		*meansData
		Stash *wealth.Stash `json:"stash,omitempty"`
	}{Stash: stash}
	if s != nil {
		data.meansData = &meansData{Character: s.Name, Belongings: s.Belongings, LivesAt: s.Grade(), Savings: s.Savings()}
	}
	return commands.DataOf(data)
}

func stashDataOf(stash *wealth.Stash, items []string) commands.Data {
	return commands.DataOf(struct {
		*wealth.Stash
		Items []string `json:"items,omitempty"`
	}{Stash: stash, Items: items})
}
