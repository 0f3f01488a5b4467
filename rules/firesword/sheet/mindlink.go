package sheet

import (
	"slices"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/table"
)

const madness = "Madness"

// LosesLinks is true of someone who is mad, possessed, struck down or badly wounded. Lesser troubles only interrupt a Mind Link (p. 72).
func (s *Sheet) LosesLinks() bool {
	isMad := func(effect table.Effect) bool {
		return effect.Magic.Spell == madness && !effect.Modifiers.Has(spells.Mystified)
	}
	isUnwanted := func(p *Possession) bool { return p.Manner != kinds.Voluntary }
	return s.Fall != nil || s.Condition.WorseThan(WalkingWounded) || slices.Contains(s.Afflictions, madness) ||
		slices.ContainsFunc(s.Effects, isMad) || slices.ContainsFunc(s.Possessions, isUnwanted)
}

// BreakLinks comes before whatever may restore someone, so that the Mind Links that they have lost do not come back.
// Until then such a link is only silent, since the other is not told why (p. 72).
func BreakLinks(f *table.Fight, who *table.Combatant) {
	if !Of(who).LosesLinks() {
		return
	}
	isLink := func(effect table.Effect) bool { return effect.Magic.Spell == spells.MindLink }
	who.Effects().Remove(isLink)
	for _, other := range f.Around() {
		other.Effects().Remove(func(effect table.Effect) bool { return isLink(effect) && effect.Magic.Caster == who.Name })
	}
}
