// Package creation is chapter II of Fire and Sword: from a player's choices to a legal sheet.
package creation

import (
	_ "embed"
	"slices"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/table"
)

// A Magic is one of the three kinds.
type Magic string

const (
	Theism    Magic = "theism"
	Sorcery   Magic = "sorcery"
	Shamanism Magic = "shamanism"
)

// An Archetype is a background, as a set of skills (pp. 24-25).
type Archetype struct {
	table.Entry
	// Skills come in order of importance. Braces stand for a choice: {attack}, {parry}, {missile} and {cult skills}
	// for whole skills, and {language}, {cult}, {school} and {tradition} for a speciality.
	Skills []string `toml:"skills"`
	Magic  Magic    `toml:"magic,omitempty"`

	// The rest are defaults. Favors are the characteristics that the suggested spread raises, best first.
	Favors  []table.Characteristic `toml:"favors,omitempty"`
	Cult    string                 `toml:"cult,omitempty"`
	Weapon  string                 `toml:"weapon,omitempty"`
	Missile string                 `toml:"missile,omitempty"`
	Spare   []string               `toml:"spare,omitempty"`
	Shield  gear.Shield            `toml:"shield,omitempty"`
	Armor   gear.Armor             `toml:"armor,omitempty"`
	FTE     int                    `toml:"fte,omitempty"`
}

//go:embed archetypes.toml
var archetypesTOML string

// Archetypes are the book's fourteen. The first is the default.
var Archetypes = table.NewShelf[Archetype]("archetypes", archetypesTOML)

// Peasant is chosen in place of an archetype: more talent, and no skills (p. 25).
var Peasant = Archetype{
	Entry:  table.Entry{Name: "Talented Peasant", Page: 25, Summary: "No archetype and little skill, but better characteristics."},
	Favors: []table.Characteristic{table.Dexterity, table.Strength, table.Constitution, table.Intelligence},
	Weapon: "Spear", Missile: "Sling", FTE: 3,
}

// A PowerLevel is how skilled a campaign's characters start.
type PowerLevel string

const (
	Low    PowerLevel = "low"
	Middle PowerLevel = "middle"
	High   PowerLevel = "high"
)

// PowerLevels lists them from the lowest.
var PowerLevels = []PowerLevel{Low, Middle, High}

const (
	lowSkill = 14
	// step parts each tier from the next: power levels, a lone archetype from a primary one, that from a secondary
	// one, and the lowest of them from the extra skills (pp. 24, 26).
	step = 2
)

// Skill is the level of a lone archetype's skills.
func (p PowerLevel) Skill() int { return lowSkill + step*slices.Index(PowerLevels, p) }

func (a Archetype) Vet(v *table.Vetting) {
	v.Needs("skills", len(a.Skills) > 0)
	v.Within("fte", a.FTE, 0, means.TopGrade)
	v.OnShelf("cult", cults.Shelf, a.Cult)
	v.OnShelf("weapon", gear.Weapons, a.Weapon)
	v.OnShelf("missile", gear.Weapons, a.Missile)
	v.OnShelf("spare", gear.Weapons, a.Spare...)
}
