package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// IsBlind is true of one who is blinded or in magical darkness, unless something wins back all of that penalty.
func IsBlind(who *table.Combatant) bool {
	modifiers := sheet.Of(who).Ability("Spot").Modifiers
	return slices.ContainsFunc(modifiers, func(penalty table.Modifier) bool {
		name := strings.ToLower(penalty.Name)
		undoes := func(offset table.Modifier) bool {
			return slices.Contains(offset.Cancels, name) && offset.Amount >= -penalty.Amount
		}
		return penalty.Amount < 0 && slices.Contains(blindings, name) && !slices.ContainsFunc(modifiers, undoes)
	})
}

// unblinded lists the seer's spells, less any sight of magic whose eyes cannot reach the target (pp. 57, 92).
func (w *work) unblinded(seer, target *table.Combatant) table.Effects {
	up, needsEyes := borne(seer), tagged(seer, spells.MagicalSight)
	if !slices.ContainsFunc(up, needsEyes) || (!IsBlind(seer) && !isShroudedFrom(seer, target)) {
		return up
	}
	w.tell(seer, "cannot see %s, and so sees none of their magic.", target.Name)
	return slices.DeleteFunc(up, needsEyes)
}
