package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// What a spell can ask of a weapon, besides a tag or a word of its name.
const (
	anyWeapon = "any"
	// guard is whatever stops most in a parry.
	guard = "guard"
	// perMissile is the most damage that one point of Multimissile copies: that of 2d6.
	perMissile = 12
)

var opposites = map[string]string{"blade": "blunt", "sword": "blunt", "spear": "blunt", "blunt": "blade", "mace": "blade"}

// weaponOf returns the target's weapon that With names, and the word that names it; or else the one that suits best.
func (p *Plan) weaponOf(target *table.Combatant) (weapon core.Weapon, word string) {
	arms := sheet.Of(target).Arms()
	for _, word := range names.Split(p.With) {
		if weapon, err := names.Pick("weapon", word, arms, core.WeaponNames(arms)); err == nil {
			return weapon, word
		}
	}
	arms = slices.DeleteFunc(arms, func(weapon core.Weapon) bool { return !p.mayBear(weapon) })
	if p.Spell.Weapon == guard {
		slices.SortStableFunc(arms, func(one, other core.Weapon) int { return other.ArmorPoints - one.ArmorPoints })
	}
	if len(arms) == 0 {
		return core.Weapon{}, ""
	}
	return arms[max(0, slices.IndexFunc(arms, func(weapon core.Weapon) bool { return is(weapon, p.Spell.Weapon) }))], ""
}

func is(weapon core.Weapon, sort string) bool {
	return slices.Contains(weapon.Tags(), sort) || strings.Contains(names.Fold(weapon.Name), sort)
}

// mayBear rules out only what plainly cannot take the spell, since a weapon is known by little more than its name.
func (p *Plan) mayBear(weapon core.Weapon) bool {
	switch sort := p.Spell.Weapon; {
	case sort != anyWeapon && is(weapon, sort):
		return true
	case is(weapon, "natural") || sort == core.Missile || sort == "shield":
		return false
	case sort == guard:
		return !weapon.Missile
	case sort == anyWeapon:
		return weapon.Damage != "" || !is(weapon, "shield")
	default:
		return !weapon.Missile && !is(weapon, "shield") && (opposites[sort] == "" || !is(weapon, opposites[sort]))
	}
}

// arm ties an effect to one weapon. With none on the sheet, it serves any of the sort that the spell asks for.
func (a *Act) arm(target *table.Combatant, effect *table.Effect) {
	weapon, _ := a.weaponOf(target)
	tag := weapon.Name
	switch sort := a.Spell.Weapon; {
	case tag != "":
		effect.Name += " (" + tag + ")"
	case sort == anyWeapon || sort == guard:
		return
	default:
		tag = sort
	}
	narrow := func(patterns []string) []string {
		return prose.Each(patterns, func(pattern string) string { return pattern + "+" + tag })
	}
	effect.EndsOn, effect.Magic.Source = narrow(effect.EndsOn), tag
	for at := range effect.Modifiers {
		modifier := &effect.Modifiers[at]
		modifier.On = narrow(modifier.On)
		if len(modifier.On) == 0 {
			modifier.On = []string{tag}
		}
		if modifier.Aspect == table.ExtraShot {
			modifier.Amount /= max(1, core.RoundedUp(table.Highest(weapon.Damage), perMissile))
		}
	}
	for _, old := range a.rules.Borne(target) {
		if old.Magic.Source == tag && slices.Contains(a.Spell.Replaces, old.Magic.Spell) {
			a.Add(End(target, old))
		}
	}
}
