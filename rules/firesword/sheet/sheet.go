// Package sheet is a character of Fire and Sword (chapter II).
package sheet

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// A Condition is a character's medical state (p. 31).
type Condition string

// The conditions.
const (
	Healthy        Condition = "healthy"
	WalkingWounded Condition = "walking wounded"
	BadlyWounded   Condition = "badly wounded"
	Dying          Condition = "dying"
	Dead           Condition = "dead"
)

var bestFirst = []Condition{Healthy, WalkingWounded, BadlyWounded, Dying, Dead}

// WorseThan orders the conditions.
func (c Condition) WorseThan(other Condition) bool {
	return slices.Index(bestFirst, c) > slices.Index(bestFirst, other)
}

const (
	mostFTE    = 100
	mostSilver = 1_000_000_000
	impactFrom = 29
)

// A Sheet is the game's table.Sheet.
type Sheet struct {
	table.Basics
	FTE       int         `json:"fte" toml:"fte"`
	Silver    int         `json:"silver" toml:"silver"`
	Titles    []string    `json:"titles" toml:"titles"`
	Weapons   []string    `json:"weapons" toml:"weapons"`
	Shield    gear.Shield `json:"shield" toml:"shield"`
	Armor     gear.Armor  `json:"armor" toml:"armor"`
	Condition Condition   `json:"condition" toml:"condition"`
	// Afflictions outlast a wound: flesh rot, and disabilities.
	Afflictions []string `json:"afflictions" toml:"afflictions"`
}

// Details implements table.Sheet.
func (s *Sheet) Details() []table.Field {
	asWritten := func(name string) string { return name }
	return []table.Field{
		table.ChoiceField("Condition", &s.Condition, table.SetByGM, bestFirst...),
		table.ListField("Afflictions", &s.Afflictions, table.SetByGM, asWritten),
		table.ListField("Weapons", &s.Weapons, table.Open, func(name string) string {
			weapon, _ := gear.WeaponNamed(name)
			return weapon.Name
		}),
		table.ChoiceField("Shield", &s.Shield, table.Open, gear.NoShield, gear.SmallShield, gear.MediumShield, gear.LargeShield),
		{Name: "Armor", Value: s.Armor.String(), Set: func(value string) (err error) {
			s.Armor, err = gear.ParseArmor(value)
			return err
		}},
		table.ListField("Titles", &s.Titles, table.SetByGM, asWritten),
		table.NumberField("FTE", &s.FTE, mostFTE, table.RaisedByGM),
		table.NumberField("Silver", &s.Silver, mostSilver, table.RaisedByGM),
	}
}

// StandardSkills implements table.Sheet.
func (s *Sheet) StandardSkills() []string { return skills.Names() }

// Ability implements table.Sheet.
func (s *Sheet) Ability(name string) table.Ability {
	ability := s.Rating(name)
	skill, _ := skills.Lookup(name)
	if ability.Unlearned {
		ability.Level = skill.Start(&s.Basics)
	}
	if ability.Name == table.Power.Name() {
		ability.TakesChecks = true
	}
	switch {
	case s.Condition == WalkingWounded && !skill.IgnoresWounds():
		ability.Modifiers = table.Modifiers{{Name: string(WalkingWounded), Effect: table.OnOddDie}}
	case s.Condition == Dead, s.Condition.WorseThan(WalkingWounded) && !ability.Characteristic:
		ability.Barred = "is " + string(s.Condition)
	}
	return ability
}

// Assumptions implements table.Sheet.
func (s *Sheet) Assumptions() []string {
	var notes []string
	for _, name := range s.Weapons {
		if weapon, listed := gear.WeaponNamed(name); !listed {
			notes = append(notes, fmt.Sprintf("%s is not in the book: it strikes like a sword, with %s.", name, weapon.Skill))
		}
	}
	for _, name := range s.SkillNames() {
		if skill, _ := skills.Lookup(name); skill.Page == 0 && len(skill.Talents) == 0 {
			notes = append(notes, name+" is not in the skill table: it has no talent.")
		}
	}
	return notes
}

// Impact is the melee damage bonus of the big and strong (p. 31).
func (s *Sheet) Impact() int {
	if s.Characteristics[table.Strength]+s.Characteristics[table.Size] >= impactFrom {
		return 1
	}
	return 0
}
