package combat

import (
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/table"
)

// locate returns where the blow lands, and whether it passes armor. A critical does, unless it is spent on choosing the place.
// The place is empty on a body that has no locations.
func (s *swing) locate(level table.Level) (place string, ignoresArmor bool) {
	body := core.Anatomy{Locations: s.defender.sheet.Locations()}
	critical, placed := level == table.Critical, s.Aimed || s.isAtLeisure()
	if s.Aim != "" && (critical || placed) {
		if location, err := body.Match(s.Aim); err == nil {
			return location.Name, critical && placed
		}
	}
	approach := core.Across
	switch {
	case len(body.Locations) == 0:
		return "", critical
	case s.weapon.Missile:
		approach = core.Shot
	case s.isOwn() && s.attacker.mount() != nil && s.defender.mount() == nil:
		approach = core.FromAbove
	}
	return body.DrawFor(approach, s.dice("location")).Name, critical
}

func (s *swing) land(blow *table.Blow, attack table.Roll, absorbed table.Modifiers) {
	if s.thing.General || s.thing.Knockback || s.weapon.Is(core.Scorching) || s.weapon.Is(core.Buffeting) {
		s.landElement(blow)
		return
	}
	if len(absorbed) > 0 {
		defer func() { blow.Remarks = slices.Insert(blow.Remarks, 0, "parried") }()
	}
	grapples := s.weapon.Is(core.Entangling) && s.weapon.Is(core.Natural)
	if grapples && (len(absorbed) > 0 || !s.defender.isHeldBy(s.attacker)) {
		s.grapple(blow, len(absorbed) > 0)
		return
	}
	modifiers := s.attacker.sheet.Modifiers(s.tags...)
	isBane := modifiers.Has(core.Bane) || (slices.Contains(s.tags, core.Truestone) && slices.Contains(s.tags, core.Chaos))
	hit := harm.Hit{Tags: s.own, Bane: isBane, Parried: len(absorbed) > 0}
	hit.Location, hit.IgnoresArmor = s.locate(blow.Level)
	hit.Terms, hit.IgnoresArmor = append(s.damageFelt(attack, modifiers), absorbed...), hit.IgnoresArmor || grapples
	if s.isProof() {
		defer func() { blow.Remarks = append(blow.Remarks, "the weapon itself does no harm") }()
	}
	if s.weapon.Missile && CircleAgainst(s.attacker.Combatant, s.defender.Combatant) != nil {
		hit.MaxDamage = s.maxDamage(modifiers)
	}
	// Exact odds take in only the dice that are asked for before those of concentration.
	venom := s.dice("venom")
	var after table.Account
	blow.Harm, after = harm.Deal(s.defender.Combatant, hit, s.dice("concentration"))
	s.account.Add(after)
	s.notice(s.defender, table.Struck)
	if blow.Through > 0 {
		s.notice(s.attacker, table.Wounds)
		s.taint(blow, venom)
	}
	s.touch(blow, len(absorbed) > 0, venom)
	s.backlash(blow, venom)
	s.followThrough(blow, len(absorbed) > 0)
}
