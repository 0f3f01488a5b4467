// Package creatures is the elder races, as far as the draft gives them, and a campaign's own creatures.
package creatures

import (
	_ "embed"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

//go:embed races.toml
var racesTOML string

// Shelf holds them all.
var Shelf = table.NewShelf[Creature]("creatures", racesTOML)

// Human is the species of whoever names no other.
const Human = "Human"

// The effects of dragon magic that the draft describes.
const (
	DragonStrength = "Dragon Strength"
	Firebreath     = "Firebreath"
	SproutWings    = "Sprout Wings"
	SoulBlast      = "Soul Blast"
)

// DragonEffects lists them.
var DragonEffects = []string{DragonStrength, Firebreath, SproutWings, SoulBlast}

// A Creature is a species, or a ready foe.
type Creature struct {
	table.Entry
	// Traits are tags of whatever is aimed at it, such as "troll" or "chaos".
	Traits []string `toml:"traits,omitempty"`
	// Characteristics are dice. The draft's tables of them are missing.
	Characteristics map[table.Characteristic]string `toml:"characteristics,omitempty"`
	// Anatomy is a table of hit locations, or empty for the humanoid one.
	Anatomy string `toml:"anatomy,omitempty"`
	// Skin is natural armor, which adds to what is worn.
	Skin int `toml:"skin,omitempty"`
	// Move is MV, unless it is Size plus Dexterity over MoveDivisor.
	Move        int `toml:"move,omitempty"`
	MoveDivisor int `toml:"move_divisor,omitempty"`
	// Rank is the one on which a creature without Dexterity attacks.
	Rank int `toml:"strike_rank,omitempty"`
	// MagicPoints are those of a creature without Power, and MostPower is the species' limit.
	MagicPoints int `toml:"magic_points,omitempty"`
	MostPower   int `toml:"most_power,omitempty"`
	// FixedIntelligence is an animal's, which learns no magic.
	FixedIntelligence bool `toml:"fixed_intelligence,omitempty"`
	// Clumsy holds manipulation and weapon skills, but for natural weapons, to Dexterity × 5.
	Clumsy bool `toml:"clumsy,omitempty"`

	// Skills are base chances. Weapons and Armor are written as on a sheet.
	Skills    map[string]int  `toml:"skills,omitempty"`
	Weapons   []string        `toml:"weapons,omitempty"`
	Armor     core.Armor      `toml:"armor,omitempty"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	// Dragon lists the effects of dragon magic that it has.
	Dragon []string `toml:"dragon_magic,omitempty"`
	// Notes are what the table must keep in mind itself.
	Notes []string `toml:"notes,omitempty"`
}
