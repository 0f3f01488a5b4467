// Package gear is the weapons, shields and armor of Fire and Sword.
package gear

import (
	_ "embed"

	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const Unarmed = "Unarmed"

// Families that rules single out. Each is a tag of a blow.
const (
	Swords = "sword"
	Spears = "spear"
	// Natural weapons are part of the body, and cannot be dropped.
	Natural = "natural"
)

const (
	ShortestReach = 1
	swordReach    = 3
)

// A Weapon is a way to attack, made or natural.
type Weapon struct {
	table.Entry
	Family string `toml:"family,omitempty"`
	// Skill and Parry are the skills that use it. Most weapons cannot parry.
	Skill string `toml:"skill,omitempty"`
	Parry string `toml:"parry,omitempty"`
	// AlsoParry are skills that count as the same as Parry (pp. 15, 17).
	AlsoParry []string `toml:"also_parry,omitempty"`
	Die       int      `toml:"die,omitempty"`
	Plus      int      `toml:"plus,omitempty"`
	// Reach is 0 for a missile, which has a Range in paces. Within PointBlank it does a d10 (p. 7).
	Reach      int `toml:"reach,omitempty"`
	Range      int `toml:"range,omitempty"`
	PointBlank int `toml:"point_blank,omitempty"`
	// PointBlankPlus, if set, is added to its own die there instead (p. 136).
	PointBlankPlus int  `toml:"point_blank_plus,omitempty"`
	TwoHanded      bool `toml:"two_handed,omitempty"`
	// Long weapons strike from the back rank (p. 19), and couched ones with the weight of a mount (p. 14).
	Long    bool `toml:"long,omitempty"`
	Couched bool `toml:"couched,omitempty"`
	// Hefty missiles have their thrower's impact and size behind them, as a blow in melee has (p. 139).
	Hefty bool `toml:"hefty,omitempty"`
	// A weightless attack, such as a drool of acid, has neither (p. 139).
	Weightless bool `toml:"weightless,omitempty"`
	// Crushing weapons treat heavy armor as medium (p. 15), and corrosive ones ruin armor that stops them (p. 139).
	Crushing  bool `toml:"crushing,omitempty"`
	Corrosive bool `toml:"corrosive,omitempty"`
	// A cone, when it sweeps, falls on all who stand beside its target (p. 135).
	Cone bool `toml:"cone,omitempty"`
	// A slight parry stops a weapon's die, and Stops more of its bonuses (p. 10).
	Slight bool `toml:"slight,omitempty"`
	Stops  int  `toml:"stops,omitempty"`
	// Grown is part of the body, though of a family that is made (p. 133).
	Grown bool `toml:"grown,omitempty"`
	// Taught parries have no default: the skill must be on the sheet (p. 21).
	Taught bool `toml:"taught,omitempty"`

	// Modifiers act on its own rolls and blows.
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	// Poison enters a wound that it makes.
	Poison string `toml:"poison,omitempty"`
	// Assault is what it does besides damage or, if it has no die, instead.
	Assault *Assault `toml:"assault,omitempty"`
}

// An Assault is a gaze, a howl, a grip or a stench: something that its victim resists with a characteristic.
type Assault struct {
	// Spell is one that it works as, in place of Against and of what a victim suffers.
	Spell   string               `toml:"spell,omitempty"`
	Against table.Characteristic `toml:"against,omitempty"`
	// OrCultLore lets a victim roll that instead, if it is higher (p. 145).
	OrCultLore bool `toml:"or_cult_lore,omitempty"`
	// Backing is the Prayer behind the Spell. One that has some can be dispelled (p. 45).
	Backing int `toml:"backing,omitempty"`
	// Modifier is to the victim's roll. With Unopposed, any success of theirs is enough.
	Modifier  int  `toml:"modifier,omitempty"`
	Unopposed bool `toml:"unopposed,omitempty"`
	// Sure draws no die for its maker: it stands at their Power, and a victim must roll above that (pp. 136, 139).
	Sure bool `toml:"sure,omitempty"`
	// Force is what a Sure one stands at instead (p. 137), or its spell's intensity. ByHitPoints makes that its maker's (p. 144).
	Force       int  `toml:"force,omitempty"`
	ByHitPoints bool `toml:"by_hit_points,omitempty"`
	// All reaches every enemy at once, or with Friends all but its maker's summoner and, if it Inures, own kind. Self works on its maker.
	All     bool `toml:"all,omitempty"`
	Friends bool `toml:"friends,omitempty"`
	Self    bool `toml:"self,omitempty"`
	// It may work only on Humans, or on the Living. AtSight needs eyes, and as an aura does not wait for melee (pp. 136, 139).
	Humans  bool `toml:"humans,omitempty"`
	Living  bool `toml:"living,omitempty"`
	AtSight bool `toml:"at_sight,omitempty"`
	// Heard does nothing to the deaf (pp. 131, 145).
	Heard bool `toml:"heard,omitempty"`
	// Dispellable leaves its spell as a casting would. Inures is borne for the episode by whoever resists it, and keeps it off (p. 131).
	Dispellable bool   `toml:"dispellable,omitempty"`
	Inures      string `toml:"inures,omitempty"`
	// Rounds is how many it must be kept up in a fight before it works.
	Rounds int `toml:"rounds,omitempty"`
	// Final reaches only as many of the nearest as its maker's Power, and its maker is then gone (p. 131).
	Final bool `toml:"final,omitempty"`
	// Mental makes it magic of the mind, which the mindless ignore and titles help against.
	Mental bool `toml:"mental,omitempty"`
	// A victim drops, or bears Inflicts for as long as Lasts says.
	Drops    bool         `toml:"drops,omitempty"`
	Inflicts table.Effect `toml:"inflicts,omitempty"`
	Lasts    string       `toml:"lasts,omitempty"`
	// Delayed keeps Inflicts for the next round of a fight (p. 138).
	Delayed bool `toml:"delayed,omitempty"`
	// Worse is borne as well until the round ends, by one who then fails a plain roll of the same characteristic (p. 138).
	Worse table.Effect `toml:"worse,omitempty"`
	// Flat makes the victim's roll a bare d20, which must be no more than the characteristic (p. 146).
	Flat bool `toml:"flat,omitempty"`
	// A Boon gives Inflicts unresisted: to any number or, with HitPointsEach, to one for each so many that its maker began with.
	Boon          bool `toml:"boon,omitempty"`
	HitPointsEach int  `toml:"hit_points_each,omitempty"`
	// FeedsOn is the effect that makes a victim give blood. They drop if its maker's roll fails (p. 139).
	FeedsOn string `toml:"feeds_on,omitempty"`
	// Disease breaks out in a victim a day later.
	Disease string `toml:"disease,omitempty"`
}

//go:embed weapons.toml
var weaponsTOML string

// Weapons are those that people make.
var Weapons = table.NewShelf[Weapon]("weapons", weaponsTOML)

// WeaponNamed returns a listed weapon. Any other is a usual one-handed one (p. 28), with a skill of its own.
func WeaponNamed(own *table.Homebrew, name string) (weapon Weapon, listed bool) {
	weapon, listed = Weapons.Get(own, name)
	if !listed {
		return Weapon{Entry: table.Entry{Name: name}, Skill: name + " Attack", Die: 10, Reach: swordReach}, false
	}
	if also, ok := names.Exact(name, weapon.Also); ok {
		weapon.Name = also
	}
	return weapon, true
}

func (w *Weapon) IsMissile() bool { return w.Reach == 0 }

// IsOffensive is false of a creature's power that helps, or that needs a willing victim.
func (w *Weapon) IsOffensive() bool {
	return w.Assault == nil || (!w.Assault.Boon && !w.Assault.Self && w.Assault.FeedsOn == "")
}

// IsThrown is true of javelins and darts (p. 14).
func (w *Weapon) IsThrown() bool { return w.Skill == "Javelin Attack" }

func (w *Weapon) Tags() []string {
	if w.IsMissile() {
		return []string{"missile", w.Family, w.Name}
	}
	return []string{"melee", w.Family, w.Name}
}
