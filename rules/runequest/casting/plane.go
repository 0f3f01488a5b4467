package casting

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// Visibility is the spell that brings a spirit onto the mundane plane.
const Visibility = "Visibility"

// CheckPlane refuses a discorporate shaman any dealings with someone in a body, until they are Visible.
func CheckPlane(shaman *sheet.Sheet, others ...*table.Combatant) error {
	isEmbodied := func(other *table.Combatant) bool { return !sheet.Of(other).IsSpirit() }
	if shaman.IsDiscorporate() && slices.ContainsFunc(others, isEmbodied) && !slices.Contains(shaman.Effects.Spells(), Visibility) {
		return refusal.Newf("A shaman needs the Visibility spell to reach anyone or anything in a body.")
	}
	return nil
}

func (p *Plan) checkPlane() error {
	if p.Waived {
		return nil
	}
	return CheckPlane(p.Sheet, p.At...)
}
