package firesword

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// Hurry takes an action for a spell that goes off at once and still costs one (p. 78).
func (g Game) Hurry(invocation table.Invocation) error {
	if spell, _ := spells.Shelf.Get(sheet.Of(invocation.Caster).Homebrew, invocation.Spell); spell.TakesAction && !invocation.Free {
		return g.SpendAction(invocation.Caster)
	}
	return nil
}
