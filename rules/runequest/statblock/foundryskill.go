package statblock

import (
	"slices"

	"lawspeaker/rules/runequest/core"
)

// Foundry stores a skill without its category's modifier, which follows the table of Roleplaying in Glorantha.
const (
	bandWidth = 4
	perBand   = 5
)

// primary is -10 for 1 to 4, and 5 more for each band of four after that.
func primary(level int) int { return (core.RoundedUp(level, bandWidth) - 3) * perBand }

// secondary is -5 for 1 to 4, nothing up to 16, and 5 more for each band of four after that.
func secondary(level int) int {
	band := core.RoundedUp(level, bandWidth)
	if band <= 1 {
		return -perBand
	}
	return max(0, band-4) * perBand
}

func isWeaponCategory(category string) bool {
	return slices.Contains([]string{"meleeWeapons", "missileWeapons", "shields", "naturalWeapons"}, category)
}

// chance leaves a skill that was never learned at 0.
func (a actor) chance(skill item) figure {
	stored := skill.System.BaseChance + skill.System.GainedChance
	if stored <= 0 || a.System.Attributes.IsCreature {
		return max(0, stored)
	}
	return max(0, stored+figure(a.modifier(skill.System.Category)))
}

func (a actor) modifier(category string) int {
	// A characteristic that a being lacks adds nothing.
	of := func(scale func(int) int, name string) int {
		if level := int(a.System.Characteristics[name].Value); level > 0 {
			return scale(level)
		}
		return 0
	}
	power := of(secondary, "power")
	switch {
	case category == "agility":
		return of(secondary, "strength") - of(secondary, "size") + of(primary, "dexterity") + power
	case category == "communication":
		return of(secondary, "intelligence") + power + of(primary, "charisma")
	case category == "knowledge" || category == "perception":
		return of(primary, "intelligence") + power
	case category == "magic":
		return of(primary, "power") + of(secondary, "charisma")
	case category == "manipulation" || isWeaponCategory(category):
		return of(secondary, "strength") + of(primary, "dexterity") + of(primary, "intelligence") + power
	case category == "stealth":
		return of(primary, "dexterity") - of(primary, "size") + of(primary, "intelligence") - power
	default:
		return 0
	}
}
