package combat

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// A delivery is one way to bring a stone to a foe.
type delivery struct {
	ability table.Ability
	weapon  core.Weapon
}

// deliveries are those that reach, of a throw as of a rock, any sling that the fighter has, and a blow with the stone in hand.
func (f fighter) deliveries(target *table.Combatant) []delivery {
	rock, _ := core.Weapons.Named(f.sheet.Homebrew, "Rock")
	thrown := core.Weapon{Missile: true, Range: rock.Range, LongestRange: rock.LongestRange}
	ways := []delivery{{ability: f.sheet.Ability("Throw", attackTags(thrown)...), weapon: thrown}}
	for _, weapon := range f.weapons() {
		if weapon.Is("sling") || weapon.Name == core.Fist {
			skill, _ := f.sheet.SkillWith(weapon, core.Attacking)
			ways = append(ways, delivery{ability: f.ability(skill, weapon, attackTags(weapon)...), weapon: weapon})
		}
	}
	for at, way := range ways {
		if usual, _ := f.ranges(way.weapon); usual > 0 && f.Gap(target) > usual {
			ways[at].ability.Modifiers = way.ability.Modifiers.With(core.SkillShare, "long range", half)
		}
	}
	return table.Filter(ways, func(way delivery) bool { return f.reaches(target, way.weapon) })
}

// A Hurling is an attack with a stone.
type Hurling struct {
	Account table.Account
	// Level is that of the attack, or a failure if it was avoided.
	Level table.Level
	// InHand means that the stone was struck with, and not let go.
	InHand bool
}

// Hurl rolls the likeliest way of hitting someone with a stone that has only to touch them, and then any defence.
func Hurl(fight *table.Fight, by, target *table.Combatant, source dice.Source) (Hurling, error) {
	ways := fighterOf(by).deliveries(target)
	if len(ways) == 0 {
		return Hurling{}, refusal.Newf("%s is too far for a stone from %s. Come closer first.", target.Name, by.Name)
	}
	way := slices.MaxFunc(ways, func(a, b delivery) int { return core.CompareChances(a.ability, b.ability) })
	roll := core.Roll(way.ability, nil, source)
	hurling := Hurling{Account: table.Account{{Who: by, Text: "To hit", Roll: &roll}}, Level: roll.Level, InHand: !way.weapon.Missile}
	if !roll.Succeeded() || !target.InFight() {
		return hurling, nil
	}
	defence, avoided := fighterOf(target).avoid(fight, way.weapon, roll.Level, source)
	if defence != nil {
		hurling.Account = append(hurling.Account, table.Step{Who: target, Text: target.Name + " defends", Roll: defence})
	}
	if avoided {
		hurling.Level = table.Failure
	}
	return hurling, nil
}
