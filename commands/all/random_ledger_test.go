package all_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/runequest/market"
	adventurer "lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

// valuables are the categories of asset that only some commands may bring into the game or take out of it.
var valuables = []string{"silver", "lunars", "kinds of belonging", "magic items", "items"}

// minting are those commands. Any other, also one that is yet to be written, may only move them from hand to hand.
var minting = []string{
	// Someone comes or goes, or a sheet is written.
	"character claim", "character import", "character new", "character npc", "character set",
	"combat add", "combat end", "combat load", "combat remove",
	// The GM, or the passing of time, gives.
	"item grant", "purse grade", "purse grant", "table", "standing confer", "standing gifts", "standing revoke", "quest end",
	"session end", "scheduled end",
	// Something is bought, sold, made, used up or tied up.
	"item drop", "item sell", "item use", "magic enchant", "magic stick", "skill forage", "purse bribe", "purse buy", "purse dismiss",
	"purse drop", "purse hire", "purse invest", "purse market", "purse sell", "purse tithe", "purse trade", "quest sacrifice",
	// A teacher or a temple is paid.
	"checks research", "checks train", "magic join", "magic learn", "shaman seek", "sorcery seek",
}

// accounts have each holder's count of each valuable, by category.
type accounts map[string]map[string]int

func (l accounts) add(holder string, held table.Assets) {
	for thing, count := range held {
		if category := thing.Category.Name; slices.Contains(valuables, category) {
			if l[category] == nil {
				l[category] = map[string]int{}
			}
			l[category][holder] += count
		}
	}
}

func (r *randomTable) ledgerOf(s snapshotOfTable, withArms bool) accounts {
	held := accounts{}
	for _, who := range s.characters {
		held.add(commands.Key(who.ID), who.Sheet.Assets())
		if withArms {
			held.add(commands.Key(who.ID), writtenArms(who.Sheet))
		}
	}
	for _, who := range s.combatants {
		if who.CharacterID == 0 {
			held.add(fmt.Sprint("combatant ", who.ID), who.Own.Assets())
		}
	}
	for _, shift := range s.stashes {
		held.add("the stash", shift)
	}
	return held
}

func (r *randomTable) checkLedger(before, after snapshotOfTable) {
	// Arms that were only written on a sheet become belongings as they change hands.
	withArms := slices.Contains([]string{"purse give", "purse take", "purse equip", "item give", "item take"}, after.last.Command)
	was, is := r.ledgerOf(before, withArms), r.ledgerOf(after, withArms)
	for _, category := range valuables {
		changes := maps.Clone(is[category])
		if changes == nil {
			changes = map[string]int{}
		}
		for holder, count := range was[category] {
			changes[holder] -= count
		}
		gained, lost := 0, 0
		for holder, change := range changes {
			gained += max(0, change)
			lost -= min(0, change)
			if is[category][holder] < 0 {
				r.fail(fmt.Sprintf("%s has %d %s", holder, is[category][holder], category))
			}
		}
		handedOver := gained > 0 && lost > 0
		if gained != lost && (handedOver || !r.mayMint(after)) {
			r.fail(fmt.Sprintf("/%s gave %d %s and took %d", after.last.Command, gained, category, lost))
		}
	}
}

func (r *randomTable) mayMint(after snapshotOfTable) bool {
	spends := after.last.Command == "purse pay" && !strings.Contains(r.script[len(r.script)-1], " to:")
	return spends || slices.Contains(minting, after.last.Command)
}

// writtenArms counts those of a sheet's arms that are not among its belongings.
func writtenArms(of table.Sheet) table.Assets {
	rules := economy.Rules
	if _, isAdventurer := of.(*adventurer.Sheet); isAdventurer {
		rules = market.Rules
	}
	held := table.Assets{}
	isWritten := func(good wealth.Good) bool { return rules.Purse(of).Goods.Named(good.Name) == nil }
	wealth.Goods(table.Filter(rules.Possessions(of), isWritten)).CountInto(held)
	return held
}
