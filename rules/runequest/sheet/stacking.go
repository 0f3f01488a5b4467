package sheet

import (
	"slices"

	"lawspeaker/rules/table"
)

// stacked returns the modifiers that count for something with these tags. Similar spells do not add up: of those of one
// group that push an aspect the same way, only the greatest counts.
func stacked(effects table.Effects, tags []string) (kept table.Modifiers) {
	var groups []string
	for at, effect := range effects {
		for _, modifier := range effects[at : at+1].Bearing(tags...) {
			rival := -1
			for i, other := range kept {
				if effect.Group != "" && groups[i] == effect.Group && other.Aspect == modifier.Aspect && (other.Amount < 0) == (modifier.Amount < 0) {
					rival = i
				}
			}
			if rival < 0 {
				kept, groups = append(kept, modifier), append(groups, effect.Group)
			} else if size(modifier) > size(kept[rival]) {
				kept[rival] = modifier
			}
		}
	}
	return slices.Clip(kept)
}

func size(modifier table.Modifier) int { return max(modifier.Amount, -modifier.Amount) }
