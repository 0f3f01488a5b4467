// Package gear is the weapons, shields and armor of Fire and Sword.
package gear

import (
	_ "embed"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Unarmed is the weapon that everyone has.
const Unarmed = "Unarmed"

// A Weapon is a way to attack, made or natural.
type Weapon struct {
	Name string   `json:"name" toml:"name"`
	Also []string `json:"-" toml:"also"`
	// Skill and Parry are the skills that use it. Most weapons cannot parry.
	Skill string `json:"-" toml:"skill"`
	Parry string `json:"-" toml:"parry"`
	Die   int    `json:"die" toml:"die"`
	Plus  int    `json:"plus,omitempty" toml:"plus"`
	// Reach is 0 for a missile.
	Reach     int  `json:"reach,omitempty" toml:"reach"`
	TwoHanded bool `json:"-" toml:"two_handed"`
	// Crushing weapons treat heavy armor as medium (p. 15).
	Crushing bool `json:"crushing,omitempty" toml:"crushing"`
	// Slight parries stop a weapon's die, and not its bonuses (p. 10).
	Slight bool `json:"-" toml:"slight"`
	// Taught parries have no default: the skill must be on the sheet (p. 21).
	Taught bool `json:"-" toml:"taught"`
	Page   int  `json:"-" toml:"page"`
}

//go:embed weapons.toml
var weaponsTOML string

var weapons = func() map[string]Weapon {
	index := map[string]Weapon{}
	for _, weapon := range table.MustLoad[struct{ Weapons []Weapon }](weaponsTOML).Weapons {
		for _, name := range append([]string{weapon.Name}, weapon.Also...) {
			weapon.Name = name
			index[names.Fold(name)] = weapon
		}
	}
	return index
}()

// WeaponNamed returns the book's weapon. Any other is a usual one-handed one (p. 28), with a skill of its own.
func WeaponNamed(name string) (weapon Weapon, listed bool) {
	if weapon, listed = weapons[names.Fold(name)]; listed {
		return weapon, true
	}
	return Weapon{Name: name, Skill: name + " Attack", Die: 10, Reach: weapons["sword"].Reach}, false
}

// IsMissile reports whether the weapon is shot or thrown.
func (w Weapon) IsMissile() bool { return w.Reach == 0 }
