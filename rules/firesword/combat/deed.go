package combat

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// SpendAction pays for a deed that is done at once, and is neither a blow nor a spell. Outside a fight it is free.
func (Rules) SpendAction(combatant *table.Combatant) error {
	if combatant.ID == 0 {
		return nil
	}
	f := fighterOf(combatant)
	if f.actionsLeft() == 0 {
		return refusal.Newf("That takes an action, and %s has none left this round.", f.Name)
	}
	f.Round.Spent++
	return nil
}
