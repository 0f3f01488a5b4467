// Package sheet is a character of Fire and Sword (chapter II), or a creature's figures in a fight.
package sheet

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// A Sheet is the game's table.Sheet. Its parts flatten into one character file.
type Sheet struct {
	table.Basics
	Body
	Health
	Standing
	Belongings
	Theism
	Sorcery
	Shamanism
}

// TakesChecks lets a characteristic be raised as a skill is (p. 154).
const TakesChecks table.Aspect = "takes checks"

// A part is one chapter's share of a sheet.
type part interface {
	// fields are the lines that can be read and set as text.
	fields(*Sheet) []table.Field
	// influences are the effects that it has for as long as it stays as it is.
	influences(*Sheet) table.Effects
}

func (s *Sheet) parts() []part {
	return []part{&s.Health, &s.Body, &s.Standing, &s.Belongings, &s.Theism, &s.Sorcery, &s.Shamanism}
}

// New returns a blank sheet for a campaign.
func New(own *table.Homebrew) *Sheet { return &Sheet{Basics: table.Basics{Homebrew: own}} }

// Of returns a combatant's sheet.
func Of(combatant *table.Combatant) *Sheet { return combatant.Sheet().(*Sheet) }

// Details implements table.Sheet.
func (s *Sheet) Details() (fields []table.Field) {
	for _, each := range s.parts() {
		fields = append(fields, each.fields(s)...)
	}
	return fields
}

// Influences implements table.Sheet.
func (s *Sheet) Influences() (effects table.Effects) {
	for _, each := range s.parts() {
		effects = append(effects, each.influences(s)...)
	}
	return append(effects, s.Effects...).Unsuppressed()
}

// Modifiers returns all that bear on something of the sheet's with these tags.
func (s *Sheet) Modifiers(tags ...string) table.Modifiers { return s.Influences().Bearing(tags...) }

// StandardSkills implements table.Sheet.
func (s *Sheet) StandardSkills() []string { return skills.Shelf.Names(s.Homebrew) }

// Ability implements table.Sheet. Besides the given tags, the roll has "skill" or "characteristic", its name with and
// without any speciality, and its kind.
func (s *Sheet) Ability(name string, tags ...string) table.Ability {
	ability := s.Rating(name)
	skill, _ := skills.Lookup(s.Homebrew, name)
	if ability.Unlearned {
		ability.Level = skill.Start(&s.Basics)
	}
	own := []string{"skill", ability.Name, skill.Name, string(skill.Kind)}
	if ability.Characteristic {
		own, ability.TakesChecks = []string{"characteristic", ability.Name}, ability.Name == table.Power.Name()
	}
	ability.Modifiers = s.Modifiers(slices.Concat(own, tags)...)
	ability.TakesChecks = ability.TakesChecks || ability.Modifiers.Has(TakesChecks)
	if reason := s.bars(ability); reason != "" {
		ability.Barred = reason
	}
	return ability
}

// Assumptions implements table.Sheet.
func (s *Sheet) Assumptions() []string {
	notes := s.unlistedWeapons()
	for _, name := range s.SkillNames() {
		if skill, listed := skills.Lookup(s.Homebrew, name); !listed && len(skill.Talents) == 0 && !s.IsSorcerySkill(name) {
			notes = append(notes, fmt.Sprintf("%s is not in the skill table: it has no talent.", name))
		}
	}
	return notes
}

func asWritten(name string) string { return name }
