package combat

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// A guard is one way to meet a blow: a parry with an item, or a dodge with none.
type guard struct {
	name    string
	item    core.Weapon
	ability table.Ability
	tags    []string
}

func (g guard) isDodge() bool { return g.name == dodge }

// guards lists the defences that the fighter has a chance with, the likeliest first. A parry goes before an equal dodge.
func (f fighter) guards() (guards []guard) {
	for _, item := range f.arms() {
		skill, _ := f.sheet.SkillWith(item, core.Parrying)
		tags := append(item.Kinds(), core.Parrying)
		if item.ArmorPoints > 0 && f.sheet.Forbidding(tags...) == "" {
			guards = append(guards, guard{name: item.Name, item: item, ability: f.ability(skill, item, tags...), tags: tags})
		}
	}
	if f.sheet.Forbidding(core.Dodging) == "" {
		guards = append(guards, guard{name: dodge, ability: f.ability(dodge, core.Weapon{}, core.Dodging)})
	}
	guards = slices.DeleteFunc(guards, func(g guard) bool { return g.ability.Level == 0 })
	slices.SortStableFunc(guards, func(a, b guard) int { return core.CompareChances(b.ability, a.ability) })
	return guards
}

func (Rules) Parries(combatant *table.Combatant) []string {
	return prose.Each(fighterOf(combatant).guards(), func(each guard) string { return each.name })
}

// guardAgainst is the declared defence, or else the best. A missile meets only the dodge of someone who does nothing else.
func (f fighter) guardAgainst(weapon core.Weapon) (guard, bool) {
	guards := f.keptGuards()
	if weapon.Missile {
		guards = slices.DeleteFunc(slices.Clone(guards), func(g guard) bool {
			return !g.isDodge() || f.Order.Action != table.Defend || f.Round.Cast || f.Round.Attacks > 0
		})
	}
	if len(guards) == 0 {
		return guard{}, false
	}
	return guards[max(0, slices.IndexFunc(guards, func(g guard) bool { return g.name == f.Order.Parry }))], true
}

func (f fighter) canSpareDefence(fight *table.Fight) bool {
	return f.actionsLeft()-f.pace().defence >= f.actionsPromised(fight)
}

// AvoidTouch meets a hand as it would a blow, but any parry that succeeds keeps it off. The roll is nil if there is no defence.
func AvoidTouch(fight *table.Fight, target *table.Combatant, touch table.Level, source dice.Source) (roll *table.Roll, avoided bool) {
	f := fighterOf(target)
	guard, has := f.guardAgainst(core.Weapon{})
	if !has || f.unable() != "" || !f.canSpareDefence(fight) {
		return nil, false
	}
	f.Round.Defences++
	roll = new(core.Roll(guard.ability, nil, source))
	return roll, roll.Succeeded() && (!guard.isDodge() || roll.Level >= touch)
}

// absorbs is what a successful parry stops.
func (g guard) absorbs(by fighter) table.Modifiers {
	terms := table.Modifiers{}.With(table.OnArmor, g.name, g.item.ArmorPoints)
	for _, more := range by.sheet.Modifiers(g.tags...).Of(table.ParryArmor) {
		terms = terms.With(table.OnArmor, more.Name, more.Amount)
	}
	return terms
}
