package sheet

import (
	"slices"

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

// Health is a sheet's wounds and ills.
type Health struct {
	Condition Condition `json:"condition" toml:"condition"`
	// Afflictions outlast a wound: diseases and disabilities.
	Afflictions []string `json:"afflictions,omitempty" toml:"afflictions,omitempty"`
	// Fall is the blow that put them down, until its injury is rolled.
	Fall *Fall `json:"fall,omitempty" toml:"fall,omitempty"`
}

// A Fall is an injury still to be rolled.
type Fall struct {
	// Lethality is what the blow adds to the roll.
	Lethality int `json:"lethality,omitempty" toml:"lethality,omitempty"`
}

// Drop incapacitates the character, with an injury to come.
func (s *Sheet) Drop(lethality int) { s.Down, s.Fall = true, &Fall{Lethality: lethality} }

// Unfit is the condition that keeps the character from fighting, if any.
func (h *Health) Unfit() string {
	if h.Condition.WorseThan(WalkingWounded) {
		return string(h.Condition)
	}
	return ""
}

func (h *Health) bars(ability table.Ability) string {
	if h.Condition == Dead || (h.Unfit() != "" && !ability.Characteristic) {
		return "is " + string(h.Condition)
	}
	return ""
}

func (h *Health) fields(*Sheet) []table.Field {
	return []table.Field{
		table.ChoiceField("Condition", &h.Condition, table.SetByGM, bestFirst...),
		table.ListField("Afflictions", &h.Afflictions, table.SetByGM, asWritten),
	}
}

var walkingWounded = table.Effect{Name: string(WalkingWounded), Modifiers: table.Modifiers{
	{Aspect: table.OnOddDie, Except: []string{string(skills.Lore), string(skills.Language), string(skills.Communication)}},
}}

func (h *Health) influences(*Sheet) table.Effects {
	if h.Condition == WalkingWounded {
		return table.Effects{walkingWounded}
	}
	return nil
}
