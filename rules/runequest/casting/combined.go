package casting

import (
	"slices"

	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

var wardsOffSpells = []table.Aspect{spells.ResistMagic, spells.Countermagic, spells.Shield}

// inLandingOrder lists the spells of one casting with any wards last, since those must not stop the rest.
func (p *Plan) inLandingOrder() []*Plan {
	if len(p.Also) == 0 {
		return []*Plan{p}
	}
	var others, wards []*Plan
	for _, part := range append([]*Plan{p}, p.Also...) {
		if slices.ContainsFunc(part.Spell.Each, func(each spells.Scaled) bool { return slices.Contains(wardsOffSpells, each.Aspect) }) {
			wards = append(wards, part)
		} else {
			others = append(others, part)
		}
	}
	return append(others, wards...)
}
