// Package theism is chapter V of Fire and Sword, but for the casting of spells.
package theism

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// Hooks are what the chapter does by itself.
var Hooks = table.Hooks{EpisodeEnds: returnBorrowed}

// returnBorrowed drops the borrowed spells that were never cast.
func returnBorrowed(_ *table.Fight, who *table.Combatant, _ dice.Source) (account table.Account) {
	s := sheet.Of(who)
	for at, spell := range slices.Backward(s.Spells) {
		if spell.Through != "" && !spell.Spent {
			s.Forget(at)
			account.Figured(who, who.Name+" lets go of the borrowed "+spell.Name+".", "")
		}
	}
	return account
}
