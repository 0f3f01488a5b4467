// Package creatures is the elder races, as far as the draft gives them, and a campaign's own creatures.
package creatures

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

//go:embed races.toml
var racesTOML string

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
	// MagicPoints are those of a creature without Power, and MaxPower is the species' limit.
	MagicPoints int `toml:"magic_points,omitempty"`
	MaxPower    int `toml:"most_power,omitempty"`
	// FixedIntelligence is an animal's, which learns no magic.
	FixedIntelligence bool `toml:"fixed_intelligence,omitempty"`
	// Clumsy holds manipulation and weapon skills, but for natural weapons, to Dexterity × 5.
	Clumsy bool `toml:"clumsy,omitempty"`

	// Skills are base chances. Weapons and Armor are written as on a sheet.
	Skills    map[string]int  `toml:"skills,omitempty"`
	Weapons   []string        `toml:"weapons,omitempty"`
	Armor     core.Armor      `toml:"armor,omitempty"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	// Attacks are weapons that strike together for one action, as Claw, Claw and Bite.
	Attacks []string `toml:"attacks,omitempty"`
	// Mount is for a creature that can be ridden.
	Mount bool `toml:"mount,omitempty"`
	// Contagion is the chance that a wound from it exposes the victim to one of its Diseases.
	Diseases  []string `toml:"diseases,omitempty"`
	Contagion int      `toml:"contagion,omitempty"`
	// Dragon lists the effects of dragon magic that it has.
	Dragon []string `toml:"dragon_magic,omitempty"`
	// Notes are what the table must keep in mind itself.
	Notes []string `toml:"notes,omitempty"`
}

func (c Creature) Figures(*table.Homebrew) []string {
	var characteristics, skills []string
	for _, key := range table.Characteristics {
		characteristics = append(characteristics, prose.Optional(strings.ToUpper(string(key))+" %s", c.Characteristics[key]))
	}
	for _, name := range slices.Sorted(maps.Keys(c.Skills)) {
		skills = append(skills, fmt.Sprintf("%s %d%%", name, c.Skills[name]))
	}
	return append([]string{
		prose.Dotted(characteristics...),
		prose.If(len(c.Characteristics) == 0, "No characteristics are given: the GM supplies them."),
		prose.Dotted(prose.Optional("skin %d", c.Skin), prose.Optional("armor %s", c.Armor.String()), prose.Optional("MV %d", c.Move),
			prose.Optional("MV (SIZ + DEX) / %d", c.MoveDivisor), prose.Optional("strike rank %d", c.Rank),
			prose.Optional("%d magic points", c.MagicPoints), prose.Optional("POW at most %d", c.MaxPower),
			prose.If(c.FixedIntelligence, "fixed INT"), c.Anatomy),
		prose.Dotted(c.Weapons...),
		prose.Optional("Strikes together with: %s", strings.Join(c.Attacks, ", ")),
		prose.If(c.Contagion > 0, fmt.Sprintf("%d%% of its wounds carry %s.", c.Contagion, names.Or(c.Diseases))),
		prose.If(c.Mount, "It can be ridden."),
		prose.Dotted(skills...),
		prose.Optional("Dragon magic, with /magic dragon: %s", strings.Join(c.Dragon, ", ")),
		prose.If(c.Clumsy, "Manipulation and weapon skills stop at DEX × 5, but for natural weapons."),
		prose.If(c.Modifiers.Has(core.Bane), "Damage past its armor is doubled from: "+c.tagsOf(core.Bane)),
		prose.If(c.Modifiers.Has(table.Forbid), "Cannot use: "+c.tagsOf(table.Forbid)),
	}, c.Notes...)
}

func (c Creature) tagsOf(aspect table.Aspect) string {
	modifier, _ := c.Modifiers.Find(aspect)
	return strings.Join(modifier.On, ", ")
}

func (c Creature) Vet(v *table.Vetting) {
	for key, notation := range c.Characteristics {
		v.Dice("characteristics."+string(key), notation)
		if notation == "" {
			v.Failf("characteristics."+string(key), "is empty: leave out a characteristic that the creature lacks")
		}
	}
	for name, level := range c.Skills {
		v.Within("skills."+name, level, 0, table.MaxLevel)
	}
	c.vetArms(v)
	for _, effect := range c.Dragon {
		table.OneOf(v, "dragon_magic", effect, DragonEffects...)
	}
	v.OnShelf("anatomy", core.Anatomies, c.Anatomy)
	if _, err := core.ParseArmor(v.Own, c.Armor.String(), core.AnatomyNamed(v.Own, c.Anatomy)); err != nil {
		v.Failf("armor", "has a mistake. %v", err)
	}
	v.Within("strike_rank", c.Rank, 0, core.RanksInRound)
	v.Within("skin", c.Skin, 0, table.MaxLevel)
	v.Within("move", c.Move, 0, table.MaxLevel)
	v.Within("move_divisor", c.MoveDivisor, 0, table.MaxLevel)
	v.Within("magic_points", c.MagicPoints, 0, table.MaxLevel)
	v.Within("most_power", c.MaxPower, 0, table.MaxLevel)
}

func (c Creature) vetArms(v *table.Vetting) {
	var carried []string
	for _, line := range c.Weapons {
		weapon, err := core.ParseWeapon(v.Own, line)
		if err != nil {
			v.Failf("weapons", "has a mistake. %v", err)
		}
		carried = append(carried, weapon.Name)
	}
	v.Within("attacks", len(c.Attacks), 0, core.RanksInRound)
	for _, name := range c.Attacks {
		if !slices.Contains(carried, name) {
			v.Failf("attacks", "names %.60q, which is not among its weapons", name)
		}
	}
	v.OnShelf("diseases", core.Diseases, c.Diseases...)
	v.Needs("diseases", len(c.Diseases) > 0 || c.Contagion == 0)
	v.Within("contagion", c.Contagion, 0, core.Percentile)
}
