package combat

import (
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// InHand lists what fills a combatant's hands: the weapon in use, and whatever they would parry with beside it.
func InHand(combatant *table.Combatant) (items []core.Weapon) {
	f := fighterOf(combatant)
	weapon, armed := f.weaponOr(f.gripped())
	if armed {
		items = append(items, weapon)
	}
	if guard, has := f.guardAgainst(core.Weapon{}, usualBlow); has && !guard.isDodge() && guard.name != weapon.Name {
		items = append(items, guard.item)
	}
	return items
}

// Ranges are those of the weapon that a combatant wields. They are 0 unless it is a missile that has them.
func Ranges(combatant *table.Combatant) (usual, longest int) {
	f := fighterOf(combatant)
	weapon, _ := f.wielded()
	return f.ranges(weapon)
}

// Riding is the skill that limits a combatant in the saddle.
func Riding(combatant *table.Combatant) int { return fighterOf(combatant).riding().Level }
