package casting

import (
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// resistance is the target's own, unless it is a Vessel. That resists as its sorcerer does or, apart from them, with its magic points.
func (a *Act) resistance(target *table.Combatant) int {
	if !settings.Vessel.IsOn(a.Sheet.Homebrew) {
		return a.ownResistance(target)
	}
	for _, owner := range a.Fight.Around() {
		switch s := sheet.Of(owner); {
		case s.Vessel != target.Name || s.VestedPower == 0 || s.Dead:
		case s.VesselAway:
			return s.VesselPoints()
		default:
			return a.ownResistance(owner)
		}
	}
	return a.ownResistance(target)
}
