package casting

import (
	"slices"

	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// sorcererOf returns the one whose Vessel a target is, or nil.
func (p *Plan) sorcererOf(target *table.Combatant) *table.Combatant {
	if !settings.Vessel.IsOn(p.Sheet.Homebrew) {
		return nil
	}
	return table.FirstAmong(p.Fight.Around(), func(owner *table.Combatant) bool {
		s := sheet.Of(owner)
		return s.Vessel == target.Name && s.VestedPower > 0 && !s.Dead
	})
}

// guardOf is the one on whom a spell counts as an attack: the target or, for a Vessel in contact, its sorcerer.
func (p *Plan) guardOf(target *table.Combatant) *table.Combatant {
	if !p.Spell.Hostile {
		return target
	}
	if owner := p.sorcererOf(target); owner != nil && owner != p.Caster && !sheet.Of(owner).VesselAway {
		return owner
	}
	return target
}

// passesGuardOf takes an attack on a Vessel through the defensive magic of its sorcerer.
func (a *Act) passesGuardOf(target *table.Combatant) bool {
	guard, before := a.guardOf(target), slices.Clone(a.resisted)
	if guard == target || a.penetrates(guard) {
		return true
	}
	a.resisted = before
	a.fail(target, "", "")
	return false
}

// resistance is the target's own, unless it is a Vessel. That resists as its sorcerer does or, apart from them, with its magic points.
func (a *Act) resistance(target *table.Combatant) int {
	switch owner := a.sorcererOf(target); {
	case owner == nil:
		return a.ownResistance(target)
	case sheet.Of(owner).VesselAway:
		return sheet.Of(owner).VesselPoints()
	default:
		return a.ownResistance(owner)
	}
}
