package combat

import (
	"cmp"
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	dodge = "Dodge"
	// half is the SkillShare that halves a skill. fallen is the penalty for lying on the ground, and the bonus against someone who does.
	half   = -50
	fallen = 20
)

// grip is what wounded arms leave of a weapon. The first arm wields, and the last holds a shield.
func (f fighter) grip(weapon core.Weapon) (penalty table.Modifiers, usable bool) {
	arms := make([]core.Location, 0, 2)
	for _, location := range f.sheet.Anatomy().Locations {
		if location.Kind == core.Arm {
			arms = append(arms, location)
		}
	}
	if len(arms) == 0 || weapon.Is(core.Natural) {
		return nil, true
	}
	main, off := !f.sheet.IsUseless(arms[0]), !f.sheet.IsUseless(arms[len(arms)-1])
	switch {
	case weapon.Is(core.TwoHanded):
		return nil, main && off
	case weapon.Is(core.Shield):
		return nil, off
	case main:
		return nil, true
	default:
		return penalty.With(core.SkillShare, "off hand", half), off
	}
}

// hindrance says why the fighter cannot use a weapon of theirs now, if they cannot.
func (f fighter) hindrance(weapon core.Weapon) string {
	_, held := f.grip(weapon)
	switch {
	case weapon.IsBroken():
		return "it is broken"
	case len(f.sheet.Effects.BearingOn(core.OutOfHand, weapon.Name)) > 0:
		return "it is out of hand for now"
	case !f.sheet.Has(table.Dexterity) && f.sheet.Kind().Rank > 0 && !weapon.Is(core.Natural):
		return "without Dexterity it has only its natural attacks"
	case f.isTooSoft(weapon):
		return "unenchanted silver is too soft for an edge or a point"
	case weapon.Is(core.Truestone) && f.sheet.IsAmong([]string{core.Chaos}):
		return "no creature of chaos can handle Truestone"
	case weapon.Is(core.Truestone) && f.lacksTruestone():
		return "it needs a Truestone, which the GM gives with /item grant"
	case !held:
		return "wounds leave no arm for it"
	case weapon.Name == core.Kick && f.sheet.HasLost(core.Leg):
		return "a leg is useless"
	case weapon.Name == core.Fist || weapon.Name == core.Grapple:
		lost := f.sheet.CountLost(core.Arm)
		return prose.If(lost > 0 && lost == f.sheet.Anatomy().Count(core.Arm), "wounds leave no arm for it")
	default:
		return ""
	}
}

// lacksTruestone is never true of the GM's creatures, which have what their figures give.
func (f fighter) lacksTruestone() bool {
	return f.Character != nil && !slices.ContainsFunc(f.sheet.Relics, func(relic sheet.Relic) bool { return relic.Kind == sheet.Truestone })
}

func (f fighter) isTooSoft(weapon core.Weapon) bool {
	return weapon.Is("silver") && (weapon.Is(core.Blade) || weapon.Is(core.Impaling)) &&
		!weapon.Is(core.Enchanted) && !f.sheet.IsEnchanted(weapon.Name)
}

func (f fighter) usable(weapons []core.Weapon) []core.Weapon {
	return slices.DeleteFunc(weapons, func(weapon core.Weapon) bool { return f.hindrance(weapon) != "" })
}

// arms lists what the fighter carries and can still use, the weapon in hand first.
func (f fighter) arms() []core.Weapon {
	arms := f.usable(f.sheet.Arms())
	if at := slices.IndexFunc(arms, func(weapon core.Weapon) bool { return weapon.Name == f.Held }); at > 0 {
		held := arms[at]
		return slices.Insert(slices.Delete(arms, at, at+1), 0, held)
	}
	return arms
}

// armament lists the arms that do damage.
func (f fighter) armament() []core.Weapon {
	return slices.DeleteFunc(f.arms(), func(weapon core.Weapon) bool { return weapon.Damage == "" })
}

// weapons lists all that the fighter can attack with. Bare hands and feet come last.
func (f fighter) weapons() []core.Weapon { return append(f.armament(), f.usable(f.sheet.Unarmed())...) }

func (r Rules) Weapons(combatant *table.Combatant) []string {
	if !r.IsArmed(combatant) {
		return nil
	}
	return core.WeaponNames(fighterOf(combatant).weapons())
}

// weapon returns the one that query means or, with none, the one in hand.
func (f fighter) weapon(query string) (core.Weapon, error) {
	if weapons := f.keptWeapons(); query == "" && len(weapons) > 0 {
		return weapons[0], nil
	}
	if weapons := f.usable(f.sheet.Unarmed()); query == "" && len(weapons) > 0 {
		return weapons[0], nil
	}
	all := append(f.sheet.Arms(), f.sheet.Unarmed()...)
	if len(all) == 0 {
		return core.Weapon{}, refusal.Newf("%s has no weapon. %s", f.Name, f.howToArm())
	}
	weapon, err := names.Pick("weapon of "+f.Name+"'s", cmp.Or(query, all[0].Name), all, core.WeaponNames(all))
	switch {
	case err != nil:
		return core.Weapon{}, err
	case weapon.Damage == "":
		return core.Weapon{}, refusal.Newf("%s's %s does no damage. %s", f.Name, weapon.Name, f.howToArm())
	case f.hindrance(weapon) != "":
		return core.Weapon{}, refusal.Newf("%s cannot use the %s: %s.", f.Name, weapon.Name, f.hindrance(weapon))
	default:
		return weapon, nil
	}
}

func (f fighter) howToArm() string {
	command := "/character set"
	if f.Character == nil {
		command = "/combat set who:" + f.Name
	}
	return "Give a name that /rule weapons lists, or figures, as in " + command + " field:weapons value:" + core.SampleWeapon
}

// wielded is the weapon of the standing order or, failing that, the one in hand.
func (f fighter) wielded() (core.Weapon, bool) { return f.weaponOr(f.Order.Weapon) }

// weaponOr returns the weapon of this name, or else the first.
func (f fighter) weaponOr(name string) (core.Weapon, bool) {
	weapons := f.armament()
	at := slices.Index(core.WeaponNames(weapons), name)
	if at < 0 && (name != "" || len(weapons) == 0) {
		weapons = f.weapons()
		at = slices.Index(core.WeaponNames(weapons), name)
	}
	if len(weapons) == 0 {
		return core.Weapon{}, false
	}
	return weapons[max(0, at)], true
}

// gripped names the weapon that fills the fighter's hands: the one that has struck this round, or else the declared one.
func (f fighter) gripped() string {
	if f.Round.Swings > 0 && f.Held != "" {
		return f.Held
	}
	return f.Order.Weapon
}

// take puts a weapon in the fighter's hand. A natural one needs no putting there.
func (f fighter) take(weapon core.Weapon) {
	if f.Held != weapon.Name && !weapon.Is(core.Natural) {
		f.Held = weapon.Name
	}
}

// ability is a skill as the fighter's wounds, footing and mount leave it.
func (f fighter) ability(skill string, weapon core.Weapon, tags ...string) table.Ability {
	ability := f.sheet.Ability(skill, tags...)
	if weapon.Name != "" {
		penalty, _ := f.grip(weapon)
		ability.Modifiers = append(ability.Modifiers, penalty...)
	}
	if f.sheet.IsProne() {
		ability.Modifiers = ability.Modifiers.With(table.OnSkill, "on the ground", -fallen)
	}
	if f.mount() != nil {
		ability.Modifiers = append(ability.Modifiers, table.Modifier{Name: ride, Aspect: table.SkillCap, Amount: f.riding().Level})
	}
	return ability
}

// StandsBack implements table.Combat: whoever can only shoot.
func (Rules) StandsBack(combatant *table.Combatant) bool {
	weapons := fighterOf(combatant).armament()
	return len(weapons) > 0 && !slices.ContainsFunc(weapons, func(weapon core.Weapon) bool { return !weapon.Missile })
}

func (Rules) Locations(combatant *table.Combatant) []string {
	return core.Anatomy{Locations: sheet.Of(combatant).Locations()}.Names()
}
