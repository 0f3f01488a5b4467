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

	steady *steady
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
	return slices.Concat([]part{&s.Health}, s.lastingParts(), []part{&s.Shamanism})
}

func (s *Sheet) lastingParts() []part {
	return []part{&s.Body, &s.Standing, &s.Belongings, &s.Theism, &s.Sorcery}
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
func (s *Sheet) Influences() table.Effects {
	if s.steady == nil || slices.ContainsFunc(s.Effects, suppresses) {
		return append(s.influencesOf(s.parts()), s.Effects...).Unsuppressed()
	}
	wounds, spirits := s.Health.influences(s), s.Shamanism.influences(s)
	switch {
	case len(wounds)+len(spirits)+len(s.Effects) == 0:
		return s.steady.lasting
	case len(wounds)+len(spirits)+len(s.steady.lasting) == 0:
		return slices.Clip(s.Effects)
	default:
		return slices.Concat(wounds, s.steady.lasting, spirits, s.Effects)
	}
}

func (s *Sheet) influencesOf(parts []part) (effects table.Effects) {
	for _, each := range parts {
		effects = append(effects, each.influences(s)...)
	}
	return effects
}

// Modifiers returns all that bear on something of the sheet's with these tags.
func (s *Sheet) Modifiers(tags ...string) table.Modifiers { return s.Influences().Bearing(tags...) }

// StandardSkills implements table.Sheet.
func (s *Sheet) StandardSkills() []string { return skills.Shelf.Names(s.Homebrew) }

// Ability implements table.Sheet. Besides the given tags, the roll has "skill" or "characteristic", its name with and
// without any speciality, and its kind.
func (s *Sheet) Ability(name string, tags ...string) table.Ability {
	rating := s.rating(name)
	ability := rating.Ability
	ability.Modifiers = s.Modifiers(append(append(make([]string, 0, 16), rating.tags...), tags...)...)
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
