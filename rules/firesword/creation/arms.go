package creation

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/selection"
)

// arms are the skills that go with what a character carries. One without a missile has no skill for it.
type arms struct{ attack, parry, missile string }

func (a arms) melee() []string { return []string{a.attack, a.parry} }

// Weapons lists those that a character can start with: missiles, or else weapons of melee.
func Weapons(own *table.Homebrew, missiles bool) []gear.Weapon {
	return slices.DeleteFunc(slices.Clone(gear.Weapons.All(own)), func(weapon gear.Weapon) bool {
		return weapon.IsMissile() != missiles || weapon.Skill == ""
	})
}

func (d *Draft) weaponNamed(query string, missile bool) (gear.Weapon, error) {
	weapon, err := gear.Weapons.Match(d.Sheet.Homebrew, "weapon", query)
	switch {
	case err != nil:
		return weapon, err
	case weapon.Skill == "":
		return weapon, refusal.Newf("%s cannot attack. Choose another, such as weapon:Dagger.", weapon.Name)
	case weapon.IsMissile() && !missile:
		return weapon, refusal.Newf("%s is a missile. Give it as missile:%[1]s.", weapon.Name)
	case !weapon.IsMissile() && missile:
		return weapon, refusal.Newf("%s is not a missile. Give it as weapon:%[1]s.", weapon.Name)
	}
	if spelled, listed := gear.WeaponNamed(d.Sheet.Homebrew, query); listed {
		return spelled, nil
	}
	return weapon, nil
}

func (d *Draft) arm() error {
	s := d.Sheet
	weapon, err := d.weaponNamed(cmp.Or(d.choices.Weapon, d.Primary.Weapon, "Dagger"), false)
	if err != nil {
		return err
	}
	s.Weapons, d.arms.attack = []string{weapon.Name}, weapon.Skill
	if query := cmp.Or(d.choices.Missile, d.Primary.Missile, d.Secondary.Missile); given(query) {
		missile, err := d.weaponNamed(query, true)
		if err != nil {
			return err
		}
		s.Weapons, d.arms.missile = append(s.Weapons, missile.Name), missile.Skill
	}
	s.Weapons = selection.Union(s.Weapons, d.Primary.Spare)
	for _, attack := range s.Kind().Attacks {
		if attack.Complete(s.Homebrew).Family == gear.Natural {
			s.Weapons = selection.Union(s.Weapons, []string{attack.Name})
		}
	}
	s.Armor, err = gear.ParseArmor(cmp.Or(d.choices.Armor, d.Primary.Armor.String()))
	if err != nil {
		return err
	}
	return d.takeShield(weapon)
}

func (d *Draft) takeShield(weapon gear.Weapon) error {
	usual := cmp.Or(d.Primary.Shield, gear.NoShield)
	switch {
	case weapon.TwoHanded:
		usual = gear.NoShield
	case usual == gear.NoShield && (weapon.Parry == "" || weapon.Taught):
		usual = gear.SmallShield
	}
	d.Sheet.Shield = gear.Shield(cmp.Or(d.choices.Shield, string(usual)))
	d.arms.parry = sheet.ShieldParry
	switch {
	case d.Sheet.Shield == gear.NoShield:
		d.arms.parry = cmp.Or(weapon.Parry, sheet.ShieldParry)
	case weapon.TwoHanded && !weapon.Long:
		return refusal.Newf("%s takes both hands. Choose shield:none, or another weapon.", weapon.Name)
	}
	return nil
}
