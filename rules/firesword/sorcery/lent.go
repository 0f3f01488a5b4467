package sorcery

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// lapse takes back the unspent points of each Aid whose time is over (p. 88).
func lapse(who *table.Combatant, over func(table.Expiry) bool) (account table.Account) {
	s := sheet.Of(who)
	for _, effect := range s.Effects {
		if effect.Modifiers.Has(spells.Lent) && effect.Uses > 0 && over(effect.Until) && s.PointsLeft != nil {
			s.PointsLeft = new(max(0, *s.PointsLeft-effect.Uses))
			account.Figured(who, who.Name+" loses "+MagicPoints(effect.Uses)+" of "+effect.Name, pointsLeft(s))
		}
	}
	return account
}
