package casting

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// Visibility is the spell that brings a spirit onto the mundane plane.
const Visibility = "Visibility"

// CheckPlane refuses a discorporate shaman any dealings with someone in a body, until they are Visible.
func CheckPlane(shaman *sheet.Sheet, others ...*table.Combatant) error {
	isEmbodied := func(other *table.Combatant) bool { return !sheet.Of(other).IsSpirit() }
	if shaman.IsAdrift() && slices.ContainsFunc(others, isEmbodied) && !slices.Contains(shaman.Effects.Spells(), Visibility) {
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

// aimAtHost takes a helpful spell with no target to be for the body that its caster possesses, which does not resist.
func (p *Plan) aimAtHost() error {
	name, spell := p.Sheet.Host(), p.Spell
	if name == "" || spell.Hostile || spell.Reach == spells.Self {
		return nil
	}
	host := table.FirstAmong(p.Fight.Around(), func(who *table.Combatant) bool { return who.Name == name })
	helps := len(spell.Each)+len(spell.Modifiers) > 0 || spell.Heal != nil
	if host != nil && len(p.At) == 0 && helps {
		p.At = []*table.Combatant{host}
	}
	p.Willing = p.Willing || slices.Equal(p.At, []*table.Combatant{host})
	return nil
}
