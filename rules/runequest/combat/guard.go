package combat

import (
	"math"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// A guard is one way to meet a blow: a parry with an item, or a dodge with none.
type guard struct {
	name    string
	item    core.Weapon
	ability table.Ability
	tags    []string
	chance  int
}

func (g guard) isDodge() bool { return g.name == dodge }

func (g guard) String() string { return g.name }

// guards lists the defences that the fighter has a chance with and a hand for, the likeliest first.
// A weapon that takes both hands leaves none for anything else, and cannot be used beside another.
func (f fighter) guards() []guard {
	weapon, _ := f.weaponOr(f.gripped())
	return f.guardsAmong(slices.DeleteFunc(f.arms(), func(item core.Weapon) bool {
		return item.Name != weapon.Name && item.Hands()+max(1, weapon.Hands()) > 2
	}))
}

// guardsAmong puts a parry before an equal dodge.
func (f fighter) guardsAmong(items []core.Weapon) (guards []guard) {
	for _, item := range items {
		skill, _ := f.sheet.SkillWith(item, core.Parrying)
		tags := append(item.Kinds(), core.Parrying)
		if item.ArmorPoints > 0 && f.sheet.Forbidding(tags...) == "" {
			guards = append(guards, guard{name: item.Name, item: item, ability: f.ability(skill, item, tags...), tags: tags})
		}
	}
	if f.sheet.Forbidding(core.Dodging) == "" {
		guards = append(guards, guard{name: dodge, ability: f.ability(dodge, core.Weapon{}, f.dodgeTags()...)})
	}
	// A creature defends only in the ways that its figures list. An adventurer can fall back on a base chance.
	guards = slices.DeleteFunc(guards, func(g guard) bool { return g.ability.Level == 0 || (g.ability.Unlearned && f.Character == nil) })
	if f.seesOnlyAuras() {
		guards = slices.DeleteFunc(guards, func(g guard) bool { return !g.ability.Modifiers.Has(table.Offset) })
	}
	for at := range guards {
		guards[at].chance = core.Chance(guards[at].ability, nil)
	}
	slices.SortStableFunc(guards, func(a, b guard) int { return b.chance - a.chance })
	return guards
}

// seesOnlyAuras is true of someone who fights in the dark by Second Sight, which shows no blow coming.
func (f fighter) seesOnlyAuras() bool {
	return len(f.sheet.Effects) > 1 && f.sheet.Bears(core.Darkness) && f.sheet.Modifiers().Has(spells.SecondSight)
}

func (Rules) Parries(combatant *table.Combatant) []string {
	return prose.Each(fighterOf(combatant).guards(), guard.String)
}

// usualBlow stands for the most damage of a blow that is not yet known.
const usualBlow = 12

// guardAgainst is the declared defence, or else the one that stops most of a blow that can do up to heaviest.
// A missile meets only the dodge of someone who does nothing else. Nobody parries unasked with a weapon that is taboo to them.
func (f fighter) guardAgainst(weapon core.Weapon, heaviest int) (guard, bool) {
	guards := f.keptGuards()
	if f.sheet.ShunsWeapons() {
		guards = table.Filter(guards, func(g guard) bool { return g.item.Damage == "" || g.name == f.Order.Parry })
	}
	if weapon.Missile {
		guards = slices.DeleteFunc(slices.Clone(guards), func(g guard) bool {
			return !g.isDodge() || f.Order.Action != table.Defend || f.Round.Cast || f.Round.Attacks > 0
		})
		if len(guards) > 0 && len(f.sheet.Effects) > 0 {
			guards[0].ability = f.ability(dodge, core.Weapon{}, core.Dodging, Ranged)
		}
	}
	if len(guards) == 0 {
		return guard{}, false
	}
	best := slices.IndexFunc(guards, func(g guard) bool { return g.name == f.Order.Parry })
	if best >= 0 || len(guards) == 1 {
		return guards[max(0, best)], true
	}
	most := math.MinInt
	for at := range guards {
		if worth := guards[at].worth(f, heaviest); worth > most {
			best, most = at, worth
		}
	}
	return guards[best], true
}

// worth is in proportion to the damage that a defence stops on average, of blows that do from 1 to heaviest.
func (g *guard) worth(by fighter, heaviest int) int {
	stops := heaviest
	if !g.isDodge() {
		stops = min(heaviest, g.absorbs(by).Sum(table.OnArmor))
	}
	return min(max(g.chance, 1), core.Percentile) * stops * (2*heaviest - stops + 1)
}

func (f fighter) canSpareDefence(fight *table.Fight) bool {
	return f.actionsLeft()-f.pace().defence >= f.actionsPromised(fight)
}

// AvoidTouch meets a hand as it would a blow, but any parry that succeeds keeps it off. The roll is nil if there is no defence.
func AvoidTouch(fight *table.Fight, target *table.Combatant, touch table.Level, source dice.Source) (roll *table.Roll, avoided bool) {
	return fighterOf(target).avoid(fight, core.Weapon{}, touch, source)
}

func (f fighter) avoid(fight *table.Fight, weapon core.Weapon, touch table.Level, source dice.Source) (roll *table.Roll, avoided bool) {
	guard, has := f.guardAgainst(weapon, 1)
	if !has || f.unable() != "" || !f.canSpareDefence(fight) {
		return nil, false
	}
	f.Round.Defences++
	roll = new(core.Roll(guard.ability, nil, source))
	return roll, roll.Succeeded() && (!guard.isDodge() || roll.Level >= touch)
}

// absorbs is what a successful parry stops.
func (g guard) absorbs(by fighter) table.Modifiers {
	item, _ := by.sheet.Arm(g.name)
	terms := table.Modifiers{}.With(table.OnArmor, g.name, item.PointsLeft())
	for _, more := range by.sheet.Modifiers(g.tags...).Of(table.ParryArmor) {
		terms = terms.With(table.OnArmor, more.Name, more.Amount)
	}
	return terms
}
