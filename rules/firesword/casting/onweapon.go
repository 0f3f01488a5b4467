package casting

import (
	"slices"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// onWeapon marks a spell that is on one weapon, which the modifier names and applies to.
const onWeapon table.Aspect = "on weapon"

func armsOf(who *table.Combatant) []gear.Weapon {
	s := sheet.Of(who)
	arms := make([]gear.Weapon, len(s.Weapons))
	for at, name := range s.Weapons {
		arms[at], _ = s.Weapon(name)
	}
	return arms
}

// weaponFor is the one that takes the spell: that which is named, declared, or else first for melee.
// It is blank for someone who carries none of the sort, and whose spell then waits for any.
func (w *work) weaponFor(bearer *table.Combatant) (gear.Weapon, error) {
	if len(w.Spell.Weapons) == 0 {
		return gear.Weapon{}, nil
	}
	suited := table.Filter(armsOf(bearer), func(weapon gear.Weapon) bool { return w.Spell.Suits(weapon.Name, weapon.Family) })
	all := prose.Each(suited, func(weapon gear.Weapon) string { return weapon.Name })
	if len(suited) == 0 && w.With != "" {
		return gear.Weapon{}, refusal.Newf("%s carries no weapon for %s. Leave out with.", bearer.Name, w.Spell.Name)
	}
	if len(suited) == 0 {
		return gear.Weapon{}, nil
	}
	if w.With != "" {
		name, err := names.Match("weapon for "+w.Spell.Name, w.With, all)
		if err != nil {
			return gear.Weapon{}, err
		}
		return suited[slices.Index(all, name)], nil
	}
	if at := slices.Index(all, bearer.Order.Weapon); at >= 0 {
		return suited[at], nil
	}
	return suited[max(0, slices.IndexFunc(suited, func(weapon gear.Weapon) bool { return !weapon.IsMissile() }))], nil
}

// confine keeps an effect to its weapon. The rest are excepted, since "Sword" names both a weapon and its family.
func (w *work) confine(bearer *table.Combatant, effect *table.Effect) {
	// The name has been checked.
	weapon, _ := w.weaponFor(bearer)
	if weapon.Name == "" {
		return
	}
	var others []string
	for _, other := range armsOf(bearer) {
		if other.Name != weapon.Name && !names.Same(other.Name, weapon.Family) {
			others = append(others, other.Name)
		}
	}
	sharesSkill := func(other gear.Weapon) bool { return other.Name != weapon.Name && other.Skill == weapon.Skill }
	ownsSkill := weapon.Skill != "" && !slices.ContainsFunc(armsOf(bearer), sharesSkill)
	except := slices.Concat(others, sameSkill(bearer, weapon))
	withWeapon := func(tags string) string { return tags + "+" + weapon.Name }
	effect.EndsOn = prose.Each(effect.EndsOn, withWeapon)
	effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: onWeapon, Name: weapon.Name})
	for at := range effect.Modifiers {
		modifier := &effect.Modifiers[at]
		modifier.On, modifier.Except = prose.Each(modifier.On, withWeapon), slices.Concat(modifier.Except, except)
		if len(modifier.On) == 0 {
			modifier.On = []string{weapon.Name}
		}
		if ownsSkill && (modifier.Aspect == table.OnDie || modifier.Aspect == table.OnOvercome) {
			// A plain roll of the skill names no weapon.
			modifier.On = append(modifier.On, weapon.Skill)
		}
	}
	isApart := func(old table.Effect) bool { return old.Group == effect.Group && w.isOnAnotherWeapon(bearer, old) }
	if slices.ContainsFunc(*bearer.Effects(), isApart) {
		effect.Group += " of " + weapon.Name
	}
	if len(others) > 0 {
		w.Account.Figured(bearer, "", "It is on the "+weapon.Name+".")
	}
}

// sameSkill names the weapons that the bearer could take up later, and that a bonus to this one's skill would reach.
func sameSkill(bearer *table.Combatant, weapon gear.Weapon) (kin []string) {
	s := sheet.Of(bearer)
	for _, other := range gear.Weapons.All(s.Homebrew) {
		isAnother := other.Name != weapon.Name && !names.Same(other.Name, weapon.Family)
		if isAnother && other.Skill == weapon.Skill && !slices.Contains(s.Weapons, other.Name) {
			kin = append(kin, other.Name)
		}
	}
	return kin
}

func (w *work) isOnAnotherWeapon(bearer *table.Combatant, old table.Effect) bool {
	mark, confined := old.Modifiers.Find(onWeapon)
	weapon, _ := w.weaponFor(bearer)
	return confined && weapon.Name != "" && mark.Name != weapon.Name
}

// soulBanisher is the casting roll of a Banish Soul on the weapon of a hit with these tags.
func soulBanisher(wielder *table.Combatant, tags []string) (roll int, found bool) {
	onThis := func(effect table.Effect) bool {
		return table.Effects{effect}.Bearing(tags...).Has(spells.BanishesSouls)
	}
	return castingRoll(table.Filter(*wielder.Effects(), onThis), spells.BanishesSouls)
}
