package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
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
