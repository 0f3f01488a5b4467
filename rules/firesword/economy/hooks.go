// Package economy is chapter VII of Fire and Sword: money and trade.
package economy

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
)

// Hooks are what the chapter does by itself.
var Hooks = table.Hooks{SessionEnds: closeBooks}

// closeBooks moves a trading run on, and pays the savings of one who played or who was away on duty (pp. 101, 112).
func closeBooks(who *table.Combatant, award *table.Award, present bool, _ dice.Source) (account table.Account) {
	s := sheet.Of(who)
	if s.Cargo != nil {
		s.Cargo.Sessions = min(s.Cargo.Sessions+1, table.MaxLevel)
	}
	titleServes := slices.ContainsFunc(s.HeldTitles(), func(title titles.Held) bool { return title.Serves })
	serves := titleServes && !award.OffDuty && !who.Character.NPC && who.Character.Owner != ""
	if (!present && !serves) || s.Condition == sheet.Dead {
		return nil
	}
	due := means.Savings(s.Grade())
	saved := min(due, sheet.MaxSilver-s.Silver)
	s.Silver += saved
	switch {
	case saved < due:
		account.Say("%s saves %s of %s, since a purse holds no more.", who.Name, sheet.Coins(saved), sheet.Coins(due))
	case saved > 0:
		account.Say("%s saves %s.", who.Name, sheet.Coins(saved))
	}
	return account
}
