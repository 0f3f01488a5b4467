package core

import (
	"fmt"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// Weapons holds a campaign's own. The draft's table is missing, so a sheet gives the figures of any other.
var Weapons = table.NewShelf[Weapon]("weapons")

const mostArmor = 100

// A Weapon is something to attack or parry with.
type Weapon struct {
	table.Entry
	// Damage is dice. A shield may have none.
	Damage string `toml:"damage,omitempty"`
	// Rank adds to its wielder's strike rank in melee.
	Rank int `toml:"strike_rank,omitempty"`
	// ArmorPoints are what a parry with it absorbs.
	ArmorPoints int  `toml:"armor_points,omitempty"`
	Missile     bool `toml:"missile,omitempty"`
	// Traits are further tags of its blows, such as "iron".
	Traits []string `toml:"traits,omitempty"`
}

// String is the line that ParseWeapon reads.
func (w Weapon) String() string {
	line := strings.TrimSpace(w.Name + " " + w.Damage)
	if w.Rank > 0 {
		line += fmt.Sprintf(" SR %d", w.Rank)
	}
	if w.ArmorPoints > 0 {
		line += fmt.Sprintf(" AP %d", w.ArmorPoints)
	}
	if w.Missile && !missileName.MatchString(w.Name) {
		line += " missile"
	}
	return line
}

// WeaponNames lists the names of some weapons.
func WeaponNames(weapons []Weapon) []string {
	return prose.Each(weapons, func(weapon Weapon) string { return weapon.Name })
}

// Tags are those of its blows: melee or missile, and its Kinds.
func (w Weapon) Tags() []string {
	reach := Melee
	if w.Missile {
		reach = Missile
	}
	return append(w.Kinds(), reach)
}

// Figures implements table.Figured.
func (w Weapon) Figures(*table.Homebrew) []string {
	return []string{w.String(), strings.Join(w.Traits, ", ")}
}

// Vet implements table.Vetted.
func (w Weapon) Vet(v *table.Vetting) {
	v.Dice("damage", w.Damage)
	v.Within("strike_rank", w.Rank, 0, RanksInRound)
	v.Within("armor_points", w.ArmorPoints, 0, mostArmor)
}
