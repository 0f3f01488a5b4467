package combat

import (
	_ "embed"
	"slices"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/table"
)

// A creature is an entry of chapter X. A fight keeps its own copy, so that later data never changes it.
type creature struct {
	Name    string        `json:"name" toml:"name"`
	Page    int           `json:"-" toml:"page"`
	Size    sizeClass     `json:"size" toml:"size"`
	Armor   int           `json:"armor" toml:"armor"`
	Impact  int           `json:"impact,omitempty" toml:"impact"`
	Skill   skillRange    `json:"skill" toml:"skill"`
	Attacks []gear.Weapon `json:"attacks" toml:"attacks"`
	// Shield is empty if the creature dodges instead.
	Shield gear.Shield `json:"shield,omitempty" toml:"shield"`
	Parry  skillRange  `json:"parry" toml:"parry"`
}

type skillRange [2]int

func (r skillRange) average() int { return (r[0] + r[1] + 1) / 2 }

//go:embed creatures.toml
var creaturesTOML string

var creatures = table.MustLoad[struct{ Creatures []creature }](creaturesTOML).Creatures

// Creatures implements table.Combat.
func (Rules) Creatures() []string {
	all := make([]string, len(creatures))
	for i, entry := range creatures {
		all[i] = entry.Name
	}
	return all
}

// NewCreature implements table.Combat.
func (r Rules) NewCreature(name string, skill int) table.CombatState {
	entry := creatures[slices.Index(r.Creatures(), name)]
	if skill > 0 {
		entry.Skill, entry.Parry = skillRange{skill, skill}, skillRange{skill, skill}
	}
	return &state{Creature: &entry}
}

func (c *creature) weapons() []gear.Weapon { return c.Attacks }

func (c *creature) attack(gear.Weapon) table.Ability {
	return table.Ability{Name: "Attack", Level: c.Skill.average()}
}

func (c *creature) guard(_, _ gear.Weapon) guard {
	name := "Shield Parry"
	if c.Shield == "" {
		name = "Dodge"
	}
	return guard{skill: table.Ability{Name: name, Level: c.Parry.average()}, shield: c.Shield}
}

func (c *creature) shield(gear.Weapon) gear.Shield { return c.Shield }
func (c *creature) armor(gear.Weapon) int          { return c.Armor }
func (c *creature) impact() int                    { return c.Impact }
func (c *creature) size() sizeClass                { return c.Size }
func (c *creature) unfit() string                  { return "" }
