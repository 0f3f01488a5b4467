package theism

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// Renounce ends a membership. The deity's spells stay spent until the character returns (pp. 113, 121).
func Renounce(r *sheet.Rite, who *table.Combatant, deity string) {
	s := sheet.Of(who)
	s.Leave(deity)
	for at, spell := range s.Spells {
		if spell.Own() && s.DeityOf(spell) == deity {
			s.Spells[at].Spent = true
		}
	}
	r.Conclude("%s renounces %s.", who.Name, deity)
	r.Say("Its spells count as spent, and only a member can regain them.")
}
