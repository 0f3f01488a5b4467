package combat

import (
	"cmp"
	"slices"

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

// arms lists what the fighter can still hold, the weapon in hand first.
func (f fighter) arms() []core.Weapon {
	arms := slices.DeleteFunc(f.sheet.Arms(), func(weapon core.Weapon) bool {
		_, usable := f.grip(weapon)
		return !usable
	})
	if at := slices.IndexFunc(arms, func(weapon core.Weapon) bool { return weapon.Name == f.Held }); at > 0 {
		held := arms[at]
		return slices.Insert(slices.Delete(arms, at, at+1), 0, held)
	}
	return arms
}

func (f fighter) weapons() []core.Weapon {
	return slices.DeleteFunc(f.arms(), func(weapon core.Weapon) bool { return weapon.Damage == "" })
}

func (Rules) Weapons(combatant *table.Combatant) []string {
	return core.WeaponNames(fighterOf(combatant).weapons())
}

// weapon returns the one that query means or, with none, the one in hand.
func (f fighter) weapon(query string) (core.Weapon, error) {
	weapons, carried := f.weapons(), f.sheet.Arms()
	if query == "" && len(weapons) > 0 {
		return weapons[0], nil
	}
	if len(carried) == 0 {
		return core.Weapon{}, refusal.Newf("%s has no weapon. %s", f.Name, f.howToArm())
	}
	name, err := names.Match("weapon of "+f.Name+"'s", cmp.Or(query, carried[0].Name), core.WeaponNames(carried))
	switch at := slices.Index(core.WeaponNames(weapons), name); {
	case err != nil:
		return core.Weapon{}, err
	case at >= 0:
		return weapons[at], nil
	case slices.Contains(core.WeaponNames(f.arms()), name):
		return core.Weapon{}, refusal.Newf("%s's %s has no damage, and the draft has no table of weapons. %s", f.Name, name, f.howToArm())
	default:
		return core.Weapon{}, refusal.Newf("%s's wounds leave no arm for the %s.", f.Name, name)
	}
}

func (f fighter) howToArm() string {
	command := "/character set"
	if f.Character == nil {
		command = "/combat set who:" + f.Name
	}
	return "Give the figures, as in " + command + " field:weapons value:" + core.SampleWeapon
}

// wielded is the weapon of the standing order or, failing that, the one in hand.
func (f fighter) wielded() (core.Weapon, bool) {
	weapons := f.weapons()
	if len(weapons) == 0 {
		return core.Weapon{}, false
	}
	return weapons[max(0, slices.Index(core.WeaponNames(weapons), f.Order.Weapon))], true
}

// ability is a skill as the fighter's wounds leave it.
func (f fighter) ability(skill string, weapon core.Weapon, tags ...string) table.Ability {
	ability := f.sheet.Ability(skill, tags...)
	if weapon.Name != "" {
		penalty, _ := f.grip(weapon)
		ability.Modifiers = append(ability.Modifiers, penalty...)
	}
	if f.sheet.HasLost(core.Leg) {
		ability.Modifiers = ability.Modifiers.With(table.OnSkill, "on the ground", -fallen)
	}
	return ability
}

// StandsBack implements table.Combat: whoever can only shoot.
func (Rules) StandsBack(combatant *table.Combatant) bool {
	weapons := fighterOf(combatant).weapons()
	return len(weapons) > 0 && !slices.ContainsFunc(weapons, func(weapon core.Weapon) bool { return !weapon.Missile })
}

func (Rules) Locations(combatant *table.Combatant) []string {
	return sheet.Of(combatant).Anatomy().Names()
}
