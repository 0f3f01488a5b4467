package sheet

import (
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// Resent turns one who is mystified on the attacker who snaps them out of it (p. 73).
func Resent(victim, attacker *table.Combatant) (account table.Account) {
	if len(victim.Effects().BearingOn(spells.Mystified)) > 0 && victim != attacker {
		account.Figured(victim, victim.Name+" now takes "+attacker.Name+" for an enemy.", "")
		if victim.InFight() && attacker.InFight() {
			victim.Order.Target, victim.Picked = attacker.ID, 0
		}
	}
	return account
}
