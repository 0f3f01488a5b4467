package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// What a spell can ask of a weapon, besides a tag or a word of its name.
const (
	anyWeapon = "any"
	// guard is whatever stops most in a parry.
	guard = "guard"
	blunt = "blunt"
	// perMissile is the most damage that one point of Multimissile copies: that of 2d6.
	perMissile = 12
)

// onAmmunition is the tag of a spell of which each casting prepares one more missile for one of the launchers.
const onAmmunition = "on ammunition"

var launchers = []string{"bow", "arbalest", "sling", "blowgun"}

var opposites = map[string]string{"blade": blunt, "sword": blunt, "spear": blunt, blunt: "blade", "mace": "blade"}

// weaponOf returns the target's weapon that With names, and the word that names it; or else the one that suits best.
func (p *Plan) weaponOf(target *table.Combatant) (weapon core.Weapon, word string) {
	arms := sheet.Of(target).Arms()
	for _, word := range names.Split(p.With) {
		if weapon, err := names.Pick("weapon", word, arms, core.WeaponNames(arms)); err == nil {
			return weapon, word
		}
	}
	arms = slices.DeleteFunc(arms, func(weapon core.Weapon) bool { return !p.mayBear(weapon) })
	if only := p.Spell.Only.Weapon; len(only) > 0 {
		fitting := table.Filter(arms, func(weapon core.Weapon) bool { return isOfAnySort(weapon, only) })
		if len(fitting) > 0 {
			arms = fitting
		}
	}
	if p.Spell.Weapon == guard {
		slices.SortStableFunc(arms, func(one, other core.Weapon) int { return other.ArmorPoints - one.ArmorPoints })
	}
	if len(arms) == 0 {
		return core.Weapon{}, ""
	}
	return arms[max(0, slices.IndexFunc(arms, func(weapon core.Weapon) bool { return isOfSort(weapon, p.Spell.Weapon) }))], ""
}

func isOfSort(weapon core.Weapon, sort string) bool {
	return slices.Contains(weapon.Tags(), sort) || strings.Contains(names.Fold(weapon.Name), sort)
}

func isOfAnySort(weapon core.Weapon, sorts []string) bool {
	return slices.ContainsFunc(sorts, func(sort string) bool { return isOfSort(weapon, sort) })
}

// mayBear rules out only what plainly cannot take the spell, since a weapon is known by little more than its name.
func (p *Plan) mayBear(weapon core.Weapon) bool {
	switch sort := p.Spell.Weapon; {
	case weapon.Missile && p.isForMelee(), opposites[sort] != "" && weapon.Is(core.Entangling),
		sort == blunt && isOfAnySort(weapon, launchers):
		return false
	case sort != anyWeapon && isOfSort(weapon, sort):
		return true
	case isOfSort(weapon, "natural") || sort == core.Missile || sort == "shield":
		return false
	case sort == guard:
		return !weapon.Missile
	case sort == anyWeapon:
		return weapon.Damage != "" || !isOfSort(weapon, "shield")
	default:
		return !weapon.Missile && !isOfSort(weapon, "shield") && (opposites[sort] == "" || !isOfSort(weapon, opposites[sort]))
	}
}

// mayBearIfNamed lets a spell for parrying go on a missile weapon, and one for anything that can strike on a claw or a bite.
func (p *Plan) mayBearIfNamed(weapon core.Weapon) bool {
	if p.Spell.Weapon == guard {
		return weapon.Missile
	}
	return p.Spell.Weapon == anyWeapon && p.Spell.Is("or a thing") && isOfSort(weapon, "natural")
}

// isForMelee reports a spell that only goes on certain weapons, and does nothing for a missile.
func (p *Plan) isForMelee() bool {
	isMelee := func(m table.Modifier) bool { return slices.Equal(m.On, []string{core.Melee}) }
	return len(p.Spell.Only.Weapon) > 0 && slices.ContainsFunc(p.Spell.Modifiers, isMelee)
}

// namesakes are the target's other weapons that answer to this one's name, as a javelin or a long spear does to "Spear".
func namesakes(target *table.Combatant, weapon core.Weapon) []string {
	answersTo := func(one core.Weapon, name string) bool { return table.Modifier{On: []string{name}}.Bears(one.Tags()) }
	return core.WeaponNames(table.Filter(sheet.Of(target).Arms(), func(other core.Weapon) bool {
		return answersTo(other, weapon.Name) && !answersTo(weapon, other.Name)
	}))
}

// arm ties an effect to one weapon. Where the GM does without one, it serves any of the sort that the spell asks for.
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
		modifier.Except = slices.Concat(modifier.Except, namesakes(target, weapon))
		if modifier.Aspect == table.ExtraShot {
			modifier.Amount /= pointsToCopy(weapon)
		}
	}
	for _, old := range a.rules.Borne(target) {
		if old.Name == effect.Name && a.Spell.Is(onAmmunition) && isOfAnySort(weapon, launchers) {
			effect.Uses = max(1, old.Uses) + 1
		}
		if old.Magic.Source == tag && slices.Contains(a.Spell.Replaces, old.Magic.Spell) {
			a.Add(End(target, old))
		}
	}
}

func pointsToCopy(missile core.Weapon) int {
	return max(1, core.RoundedUp(table.Highest(missile.Damage), perMissile))
}

// checkCopies refuses a Multimissile that is too small to make one.
func (p *Plan) checkCopies(missile core.Weapon) error {
	copies := slices.ContainsFunc(p.Spell.Each, func(each spells.Scaled) bool { return each.Aspect == table.ExtraShot })
	if !copies || p.Enhanced() >= pointsToCopy(missile) {
		return nil
	}
	return p.Unmet("The %s does more than 2d6, so each copy takes %s of %s.", missile.Name, Points(pointsToCopy(missile)), p.Spell.Name)
}

// armor is the item, and the group of the spells that count as being on it.
const armor = "armor"

// aimAtItem puts Countermagic on the weapon, shield or armor that With names, in the place of its bearer.
func (p *Plan) aimAtItem() error {
	counters := slices.ContainsFunc(p.Spell.Each, func(each spells.Scaled) bool { return each.Aspect == spells.Countermagic })
	if !counters || len(p.Targets()) == 0 {
		return nil
	}
	if p.Take(armor) {
		p.Spell.Group, p.Spell.Note = p.Spell.Name+" on armor", "guards the spells already on it"
		p.Shape = func(_ *table.Combatant, effect *table.Effect) {
			effect.Name, effect.Magic.Source = effect.Name+" (armor)", armor
			for at := range effect.Modifiers {
				effect.Modifiers[at].On = []string{armor}
			}
		}
		return nil
	}
	if item, word := p.weaponOf(p.Targets()[0]); slices.Contains(*p.words, word) && !isOfSort(item, "natural") {
		p.Spell.Weapon, p.Spell.Group = names.Fold(item.Name), p.Spell.Name+" on "+item.Name
		p.Spell.Note = "guards the spells already on it"
	}
	return nil
}

// reachesItem takes a dispelling through any Countermagic that was cast over a spell on an item.
func (a *Act) reachesItem(target *table.Combatant, spell table.Effect) bool {
	if spell.Magic.Source == "" && spell.Group == armor {
		spell.Magic.Source = armor
	}
	if a.Free || spell.Magic.Source == "" {
		return true
	}
	borne := *target.Effects()
	later := borne[slices.Index(borne.Names(), spell.Name)+1:]
	ward := 0
	for _, effect := range later {
		if effect.Magic.Source == spell.Magic.Source {
			ward = max(ward, effect.Modifiers.Sum(spells.Countermagic))
		}
	}
	return ward == 0 || a.passesCountermagic(target, spell.Magic.Source, ward)
}
