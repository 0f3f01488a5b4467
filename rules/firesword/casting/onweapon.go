package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// weaponFor is the one that takes the spell: that which is named, declared, or else first for melee.
// It is blank for someone who has no sheet, and for a corpse into which Banish Soul is plunged.
func (w *work) weaponFor(bearer *table.Combatant) (gear.Weapon, error) {
	suited := table.Filter(sheet.Of(bearer).Armament(), func(weapon gear.Weapon) bool {
		return w.Spell.Suits(weapon.Name, weapon.Family)
	})
	if len(w.Spell.Weapons) == 0 || w.banishes(bearer) || (len(suited) == 0 && isStranger(bearer)) {
		return gear.Weapon{}, nil
	}
	if len(suited) == 0 {
		sorts := prose.If(!slices.Contains(w.Spell.Weapons, spells.AnyWeapon), " ("+strings.ToLower(names.Or(w.Spell.Weapons))+")")
		return gear.Weapon{}, refusal.Newf("%s carries no weapon for %s%s. Name a target who does, or take one up with /purse equip.",
			bearer.Name, w.Spell.Name, sorts)
	}
	all := prose.Each(suited, func(weapon gear.Weapon) string { return weapon.Name })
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

// WeaponFor is the weapon that a spell would be put on, given the name of one or none.
func WeaponFor(bearer *table.Combatant, spell spells.Spell, named string) (gear.Weapon, error) {
	w := &work{Act: Act{Spell: spell, With: named}}
	return w.weaponFor(bearer)
}

// confine keeps an effect to its weapon, in the place of any casting of the spell that is on that one already.
func (w *work) confine(bearer *table.Combatant, effect *table.Effect) {
	// The name has been checked.
	weapon, _ := w.weaponFor(bearer)
	if weapon.Name == "" {
		return
	}
	s := sheet.Of(bearer)
	s.Confine(effect, weapon)
	s.SetApart(effect)
	if own, enchanted := w.enchantmentOf(bearer, weapon); enchanted {
		effect.Magic.Suppresses = own.Name
		w.Account.Figured(bearer, "", own.Name+" does nothing while this lasts.")
	}
	for _, old := range s.SpellsOn(weapon.Name) {
		if strings.HasPrefix(old.Name, effect.Name+numberMark) {
			effect.Name, effect.Group = old.Name, old.Group
		}
	}
	if len(s.Weapons) > 1 {
		w.Account.Figured(bearer, "", "It is on the "+weapon.Name+".")
	}
}

// enchantmentOf finds a spell that an item keeps on a weapon, and with which this one does not combine (pp. 56, 154).
func (w *work) enchantmentOf(bearer *table.Combatant, weapon gear.Weapon) (table.Effect, bool) {
	for _, item := range sheet.Of(bearer).Items {
		for _, effect := range item.Effects {
			isOnIt := len(table.Effects{effect}.Bearing(weapon.Name, weapon.Family)) > 0
			if isOnIt && shares(spellOf(bearer, effect).Groups, w.Spell.Groups) {
				return effect, true
			}
		}
	}
	return table.Effect{}, false
}

func (w *work) isOnAnotherWeapon(bearer *table.Combatant, old table.Effect) bool {
	other := sheet.WeaponUnder(old)
	weapon, _ := w.weaponFor(bearer)
	return other != "" && weapon.Name != "" && other != weapon.Name
}

// soulBanisher is the casting roll of a Banish Soul on the weapon of a hit with these tags.
func soulBanisher(wielder *table.Combatant, tags []string) (roll int, found bool) {
	onThis := func(effect table.Effect) bool {
		return table.Effects{effect}.Bearing(tags...).Has(spells.BanishesSouls)
	}
	return castingRoll(table.Filter(*wielder.Effects(), onThis), spells.BanishesSouls)
}
