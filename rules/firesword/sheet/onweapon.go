package sheet

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// onWeapon marks a spell that is on one weapon, which the modifier names. Whoever wields that weapon bears the effect.
const onWeapon table.Aspect = "on weapon"

// WeaponUnder names the weapon that an effect is on, if any.
func WeaponUnder(effect table.Effect) string {
	mark, _ := effect.Modifiers.Find(onWeapon)
	return mark.Name
}

// Armament is the weapons on the sheet, and those that are part of the body.
func (s *Sheet) Armament() (arms []gear.Weapon) {
	for _, name := range s.Weapons {
		weapon, _ := s.Weapon(name)
		arms = append(arms, weapon)
	}
	for _, attack := range s.Inborn() {
		if _, made := gear.Weapons.Get(s.Homebrew, attack.Name); !made && !slices.Contains(s.Weapons, attack.Name) {
			arms = append(arms, attack.Complete(s.Homebrew))
		}
	}
	return arms
}

// Namesakes are the other weapons that a weapon's name is a tag of, since "Sword" names both a weapon and its family.
func (s *Sheet) Namesakes(weapon gear.Weapon) (others []string) {
	for _, other := range slices.Concat(gear.Weapons.All(s.Homebrew), s.Armament()) {
		if names.Same(other.Family, weapon.Name) {
			others = append(append(others, other.Name), other.Also...)
		}
	}
	return slices.DeleteFunc(names.Distinct(others), func(name string) bool { return names.Same(name, weapon.Name) })
}

// Confine keeps an effect to one of the sheet's weapons.
func (s *Sheet) Confine(effect *table.Effect, weapon gear.Weapon) {
	withWeapon := func(tags string) string { return tags + "+" + weapon.Name }
	effect.EndsOn = prose.Each(effect.EndsOn, withWeapon)
	plain, namesakes := s.onPlainRolls(effect.Modifiers, weapon), s.Namesakes(weapon)
	effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: onWeapon, Name: weapon.Name})
	for at := range effect.Modifiers {
		modifier := &effect.Modifiers[at]
		modifier.On, modifier.Except = prose.Each(modifier.On, withWeapon), slices.Concat(modifier.Except, namesakes)
		if len(modifier.On) == 0 {
			modifier.On = []string{weapon.Name}
		}
	}
	effect.Modifiers = append(effect.Modifiers, plain...)
}

// onPlainRolls lets a roll of the skill alone, which names no weapon, count as made with the only one that uses it.
func (s *Sheet) onPlainRolls(modifiers table.Modifiers, weapon gear.Weapon) (plain table.Modifiers) {
	sharesSkill := func(other gear.Weapon) bool { return other.Name != weapon.Name && other.Skill == weapon.Skill }
	if weapon.Skill == "" || slices.ContainsFunc(s.Armament(), sharesSkill) {
		return nil
	}
	blows := []string{weapon.Name}
	for _, other := range table.Filter(gear.Weapons.All(s.Homebrew), func(other gear.Weapon) bool { return other.Skill == weapon.Skill }) {
		blows = append(blows, other.Family)
	}
	for _, modifier := range slices.Concat(modifiers.Of(table.OnDie), modifiers.Of(table.OnOvercome)) {
		rolled := []string{weapon.Skill}
		if slices.Contains(modifier.On, "parry+"+weapon.Family) {
			rolled = append(rolled, weapon.Parry)
		}
		modifier.On, modifier.Except = rolled, names.Distinct(blows)
		plain = append(plain, modifier)
	}
	return plain
}

// SetApart keeps an effect on one weapon from outdoing its like on another.
func (s *Sheet) SetApart(effect *table.Effect) {
	weapon := WeaponUnder(*effect)
	isApart := func(old table.Effect) bool {
		return old.Group == effect.Group && WeaponUnder(old) != "" && WeaponUnder(old) != weapon
	}
	if slices.ContainsFunc(s.Effects, isApart) {
		effect.Group += " of " + weapon
	}
}

func (s *Sheet) SpellsOn(weapon string) table.Effects {
	return table.Filter(s.Effects, func(effect table.Effect) bool { return weapon != "" && WeaponUnder(effect) == weapon })
}

// LiftSpells takes those on a weapon off the sheet, to go where it goes.
func (s *Sheet) LiftSpells(weapon string) table.Effects {
	lifted := s.SpellsOn(weapon)
	for _, effect := range lifted {
		s.Effects.RemoveNamed(effect.Name)
	}
	return lifted
}

// ShedSpells ends those whose weapon is gone.
func (s *Sheet) ShedSpells() {
	s.Effects.Remove(func(effect table.Effect) bool {
		name := WeaponUnder(effect)
		return name != "" && !slices.ContainsFunc(s.Armament(), func(weapon gear.Weapon) bool { return weapon.Name == name })
	})
}

// WieldSpells bears those that have come on a weapon, unless their time has run out.
func (s *Sheet) WieldSpells(account *table.Account, who *table.Combatant, come table.Effects, now table.GameTime) error {
	for _, effect := range come {
		if effect.Until.Passed(now) {
			continue
		}
		s.refit(&effect)
		account.Ends(who, s.Effects.Remove(s.displacedBy(effect)))
		s.SetApart(&effect)
		for number := 2; slices.Contains(s.Effects.Names(), effect.Name); number++ {
			effect.Name = fmt.Sprintf("%s #%d", effect.Magic.Spell, number)
		}
		if err := s.Effects.Add(effect); err != nil {
			return err
		}
		if spell := spells.Shelf.Shared(s.Homebrew, effect.Magic.Spell); spell != nil && !spell.IsSecret() && !effect.Magic.SecretFigures {
			account.Figured(who, "", fmt.Sprintf("%s is on the %s.", spell.Name, WeaponUnder(effect)))
		}
	}
	return nil
}

// displacedBy matches the spells on the wielder with which one on a weapon does not combine, as if it were cast now (p. 81).
func (s *Sheet) displacedBy(coming table.Effect) func(table.Effect) bool {
	spell := spells.Shelf.Shared(s.Homebrew, coming.Magic.Spell)
	return func(old table.Effect) bool {
		return spell != nil && old.Magic.Spell != "" && WeaponUnder(old) == "" && slices.Contains(spell.Groups, old.Group)
	}
}

// RefitSpells follows a change of the wielder's rank.
func (s *Sheet) RefitSpells() {
	for at, effect := range s.Effects {
		if WeaponUnder(effect) != "" {
			s.refit(&s.Effects[at])
		}
	}
}

// refit works a spell out anew, if it goes by who wields its weapon (pp. 55-57).
func (s *Sheet) refit(effect *table.Effect) {
	spell := spells.Shelf.Shared(s.Homebrew, effect.Magic.Spell)
	if spell == nil || (len(spell.Champion) == 0 && !spell.Initiates && spell.Range != spells.Self) {
		return
	}
	weapon, _ := s.Weapon(WeaponUnder(*effect))
	fresh := spell.Effect(spells.Working{Effect: effect.Magic.Effect, Champion: s.Holds("", Champion), Layman: s.IsLayman()})
	if spell.Range == spells.Self && effect.Magic.Caster != s.Name {
		fresh.Modifiers = nil
	}
	effect.Modifiers, effect.EndsOn = fresh.Modifiers, fresh.EndsOn
	s.Confine(effect, weapon)
}

// IsLayman is true of a human who is initiated in no cult. A creature's sheet lists none, so it has the benefit of the doubt.
func (s *Sheet) IsLayman() bool {
	return s.Species == "" && !slices.ContainsFunc(s.Cults(), Membership.Initiated)
}

func (s *Sheet) weaponsField() table.Field {
	field := table.ListField("Weapons", &s.Weapons, table.Open, func(name string) string {
		weapon, _ := s.Weapon(name)
		return weapon.Name
	})
	set := field.Set
	field.Set = func(value string) error {
		defer s.ShedSpells()
		return set(value)
	}
	return field
}
