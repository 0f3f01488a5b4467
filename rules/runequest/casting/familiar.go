package casting

import (
	"slices"

	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// mindsWith lists those whom a spell of the mind reaches through someone: by a Mindlink, or between sorcerer and familiar.
func mindsWith(who *table.Combatant, among []*table.Combatant) []*table.Combatant {
	linked := linkedTo(who, among)
	for _, other := range among {
		if other != who && (serves(who, other) || serves(other, who)) && !slices.Contains(linked, other) {
			linked = append(linked, other)
		}
	}
	return linked
}

func serves(creature, sorcerer *table.Combatant) bool {
	familiar := sheet.Of(sorcerer).Familiar
	return familiar != nil && !familiar.Away && familiar.Name == creature.Name
}
