// Package creatures is chapter X of Fire and Sword: creatures, playable species and demonic features.
package creatures

import (
	"cmp"
	_ "embed"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/table"
)

// A Trait is something about a creature that a rule asks after.
type Trait string

// The traits. Each is also a tag of what is aimed at the creature.
const (
	// Beast is harder to mystify (p. 73). Mindless ignores all magic of the mind.
	Beast    Trait = "beast"
	Mindless Trait = "mindless"
	Undead   Trait = "undead"
	Spirit   Trait = "spirit"
	Demon    Trait = "demon"
	// Ghostly feels only a spell cast with an odd die above 10 (p. 137).
	Ghostly Trait = "ghostly"
	// Confronts meets whoever closes with it in spirit combat, one in each round (p. 45).
	Confronts Trait = "confronts"
	// Elemental has hit points, and only magic takes them (p. 137).
	Elemental Trait = "elemental"
	// Animated has hit points, which any damage that gets through takes (p. 89).
	Animated Trait = "animated"
	// Tattered ignores a hit unless its die is even and above 10 (p. 146), and ManyLegged one whose die is odd (p. 143).
	Tattered   Trait = "tattered"
	ManyLegged Trait = "many-legged"
	// Molten ruins a plain weapon that does it more than 5 damage (p. 143).
	Molten Trait = "molten"
	// Soulless has nothing for a spirit to fight (p. 146).
	Soulless Trait = "soulless"
	// Godless knows no divine magic (p. 142).
	Godless Trait = "godless"
	// Mailed wears metal, where its armor is given as points (p. 135).
	Mailed Trait = "mailed"
	// Stocky is covered by a medium shield as by a large one (p. 135).
	Stocky Trait = "stocky"
	// Elusive feels no hit below a special, and one that is Wispy is gone at the first that it feels (p. 155).
	Elusive Trait = "elusive"
	Wispy   Trait = "wispy"
	// Mount can be ridden.
	Mount Trait = "mount"
)

// A Creature is an entry of chapter X.
type Creature struct {
	table.Entry
	Size  Size  `toml:"size,omitempty"`
	Speed Speed `toml:"speed,omitempty"`
	// Hide is natural armor, and Armor what it usually wears over that.
	Hide  int        `toml:"hide,omitempty"`
	Armor gear.Armor `toml:"armor,omitempty"`
	// Impact is the entry's Strength Modifier.
	Impact int `toml:"impact,omitempty"`
	// Skill serves each attack that has none of its own. The first attack is the usual one.
	Skill   Range    `toml:"skill,omitempty"`
	Attacks []Attack `toml:"attacks,omitempty"`
	// Parry is with the shield if there is one, else with ParrySkill, which is usually Dodge. Without it, the creature has no defence.
	Parry      Range       `toml:"parry,omitempty"`
	ParrySkill string      `toml:"parry_skill,omitempty"`
	Shield     gear.Shield `toml:"shield,omitempty"`
	// SureDodge is the value at which it always dodges (p. 131).
	SureDodge int `toml:"sure_dodge,omitempty"`
	// Aura meets whoever first closes with it.
	Aura *gear.Assault `toml:"aura,omitempty"`

	// Power is a dice expression, such as 3d6, for the Power with which it resists magic.
	Power string `toml:"power,omitempty"`
	// Charm is that of a typical one, where it is not what the species rolls (p. 145).
	Charm string `toml:"charm,omitempty"`
	// Characteristics are dice expressions. Only a species that can be played has them.
	Characteristics map[table.Characteristic]string `toml:"characteristics,omitempty"`
	Abilities       map[string]Range                `toml:"abilities,omitempty"`
	// Innate names the abilities that every one of the species has, whatever their calling (p. 130).
	Innate    []string        `toml:"innate,omitempty"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	Traits    []Trait         `toml:"traits,omitempty"`
	// Circumstances are surroundings that matter to it.
	Circumstances []Circumstance `toml:"circumstances,omitempty"`
	// Pack are modifiers for each of its kind that stands on its side, if it is not alone (p. 134).
	Pack table.Modifiers `toml:"pack,omitempty"`
	// HitPoints count for an Elemental, or one that is Animated. For others the book prints them, and no rule uses them.
	HitPoints int `toml:"hit_points,omitempty"`
	// Notes are what an imported stat block says besides its figures.
	Notes []string `toml:"notes,omitempty"`
}

// A Circumstance holds while the creature bears an effect of its name, which the GM gives it.
type Circumstance struct {
	Name      string          `toml:"name"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	Otherwise table.Modifiers `toml:"otherwise,omitempty"`
}

// An Attack is a weapon as one kind of creature has it. What it leaves out comes from the weapon
// that it is Like or is named as; failing both, it is natural.
type Attack struct {
	gear.Weapon
	Like  string `toml:"like,omitempty"`
	Level Range  `toml:"level,omitempty"`
}

// A Range is a skill's lowest and highest, or its one value.
type Range []int

// Pick draws a value, or with no source gives the middle, halves up. An empty range is 0.
func (r Range) Pick(source dice.Source) int {
	if len(r) == 0 {
		return 0
	}
	low, high := slices.Min(r), slices.Max(r)
	if source == nil || low == high {
		return (low + high + 1) / 2
	}
	return low - 1 + source.Roll(high-low+1)
}

var (
	//go:embed beasts.toml
	beastsTOML string
	//go:embed peoples.toml
	peoplesTOML string
	//go:embed monsters.toml
	monstersTOML string
	//go:embed otherworld.toml
	otherworldTOML string
)

var Shelf = table.NewShelf[Creature]("creatures", peoplesTOML, beastsTOML, monstersTOML, otherworldTOML)

func (c Creature) Has(trait Trait) bool { return slices.Contains(c.Traits, trait) }

// Playable reports whether the book gives the dice for a character of this species.
func (c Creature) Playable() bool { return len(c.Characteristics) > 0 && !c.Has(Demon) }

// Complete fills in what the attack leaves out.
func (a Attack) Complete(own *table.Homebrew) gear.Weapon {
	weapon := a.Weapon
	made, listed := gear.Weapons.Get(own, cmp.Or(a.Like, a.Name))
	if !listed {
		weapon.Family, weapon.Skill = cmp.Or(a.Family, gear.Natural), cmp.Or(a.Skill, a.Name+" Attack")
		if a.Range == 0 {
			weapon.Reach = cmp.Or(a.Reach, gear.ShortestReach)
		}
		return weapon
	}
	made.Name, made.Poison = a.Name, cmp.Or(a.Poison, made.Poison)
	made.Modifiers = slices.Concat(made.Modifiers, a.Modifiers)
	made.PointBlankPlus = cmp.Or(a.PointBlankPlus, made.PointBlankPlus)
	if a.Die > 0 {
		made.Die, made.Plus = a.Die, a.Plus
	}
	return made
}

// Birthright is the skills that a character of the species is born with, each at the least that its entry allows:
// the innate abilities, and those of the attacks that need no weapon (p. 130).
func (c Creature) Birthright(own *table.Homebrew) map[string]int {
	levels := map[string]int{}
	for _, name := range c.Innate {
		levels[name] = c.Abilities[name].least()
	}
	for _, attack := range c.Attacks {
		weapon := attack.Complete(own)
		if _, resisted := table.CharacteristicNamed(weapon.Skill); weapon.Family != gear.Natural || resisted {
			continue
		}
		levels[weapon.Skill] = attack.Level.least()
		if len(attack.Level) == 0 {
			levels[weapon.Skill] = c.Skill.least()
		}
	}
	return levels
}

func (r Range) least() int {
	if len(r) == 0 {
		return 0
	}
	return slices.Min(r)
}

// Shreds reports whether a hit on this die only hacks a piece off it (p. 146).
func (c Creature) Shreds(face int) bool { return c.Has(Tattered) && (face%2 == 1 || face <= 10) }

// TakesSpellsAsBlows is true of a zombie, which has no will to resist a spell's damage with (p. 146).
func (c Creature) TakesSpellsAsBlows() bool { return c.Has(Tattered) && c.Has(Mindless) }

// Dodging is the roll of a creature that has a SureDodge.
func (c Creature) Dodging() table.Roll {
	return table.Roll{Ability: table.Ability{Name: "Dodge", Level: c.SureDodge}, Level: table.Success, Value: c.SureDodge}
}
