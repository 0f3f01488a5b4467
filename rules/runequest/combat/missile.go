package combat

import (
	"math"
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// ranges are the paces within which a missile has its full chance, and any. They are 0 for one that has no range listed.
func (f fighter) ranges(weapon core.Weapon) (usual, longest int) {
	percent := core.Percentile + f.sheet.Modifiers(attackTags(weapon)...).Sum(core.OnRange)
	return weapon.Range * percent / core.Percentile, max(weapon.Range, weapon.LongestRange) * percent / core.Percentile
}

// reach is the most paces at which a weapon can hit.
func (f fighter) reach(weapon core.Weapon) int {
	switch {
	case !weapon.Missile:
		return table.MeleeGap
	case weapon.Range == 0:
		return math.MaxInt32
	}
	_, longest := f.ranges(weapon)
	return max(table.MeleeGap, longest)
}

func (f fighter) reaches(target *table.Combatant, weapon core.Weapon) bool {
	gap := f.Gap(target)
	return gap <= table.MeleeGap || gap <= f.reach(weapon)
}

// isLongShot reports a missile beyond its usual range, or one that is said to be.
func (s *swing) isLongShot() bool {
	if !s.weapon.Missile || s.attacker.sheet.Modifiers(s.tags...).Has(core.TrueFlight) {
		return false
	}
	usual, _ := s.attacker.ranges(s.weapon)
	return s.Range == table.LongRange || (usual > 0 && s.attacker.Gap(s.defender.Combatant) > usual)
}

// isLoaded is false until the round in which a weapon that has shot can shoot again.
func (f fighter) isLoaded(fight *table.Fight, weapon core.Weapon) bool {
	return weapon.Reload == 0 || f.Loaded[weapon.Name] <= fight.Round
}

func (f fighter) unload(fight *table.Fight, weapon core.Weapon) {
	if weapon.Reload == 0 || fight.Round == 0 {
		return
	}
	if f.Loaded == nil {
		f.Loaded = map[string]int{}
	}
	f.Loaded[weapon.Name] = fight.Round + weapon.Reload
}

// ownSkillOnly takes the circumstances out of a sure shot, whose specials, criticals and fumbles go by skill alone.
func ownSkillOnly(circumstances table.Modifiers) table.Modifiers {
	return slices.DeleteFunc(circumstances, func(m table.Modifier) bool { return m.Aspect == table.OnSkill || m.Aspect == core.SkillShare })
}
