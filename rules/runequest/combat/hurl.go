package combat

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// A delivery is one way to bring a stone to a foe.
type delivery struct {
	ability table.Ability
	weapon  core.Weapon
}

// deliveries are a throw, any sling that the fighter has, and a blow with the stone in hand at someone within reach.
func (f fighter) deliveries(target *table.Combatant) []delivery {
	thrown := core.Weapon{Missile: true}
	ways := []delivery{{ability: f.sheet.Ability("Throw", attackTags(thrown)...), weapon: thrown}}
	for _, weapon := range f.weapons() {
		if weapon.Is("sling") || (weapon.Name == core.Fist && f.Gap(target) <= table.MeleeGap) {
			skill, _ := f.sheet.SkillWith(weapon, core.Attacking)
			ways = append(ways, delivery{ability: f.ability(skill, weapon, attackTags(weapon)...), weapon: weapon})
		}
	}
	return ways
}

// Hurl rolls the likeliest way of hitting someone with a stone that has only to touch them, and then any defence.
// The level is that of the attack, or a failure if it was avoided.
func Hurl(fight *table.Fight, by, target *table.Combatant, source dice.Source) (account table.Account, level table.Level) {
	way := slices.MaxFunc(fighterOf(by).deliveries(target), func(a, b delivery) int { return core.CompareChances(a.ability, b.ability) })
	roll := core.Roll(way.ability, nil, source)
	account = append(account, table.Step{Who: by, Text: "To hit", Roll: &roll})
	if !roll.Succeeded() || !target.InFight() {
		return account, roll.Level
	}
	defence, avoided := fighterOf(target).avoid(fight, way.weapon, roll.Level, source)
	if defence != nil {
		account = append(account, table.Step{Who: target, Text: target.Name + " defends", Roll: defence})
	}
	if avoided {
		return account, table.Failure
	}
	return account, roll.Level
}
