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

// parts leave out their influences, which every roll asks for and so are gathered directly.
func (s *Sheet) parts() table.SheetParts {
	return table.SheetParts{
		{Fields: s.healthFields, Sections: s.healthSections, Check: s.checkHealth},
		{Fields: s.bodyFields},
		{Fields: s.standingFields, Sections: s.standingSections, Check: s.checkStanding},
		{Fields: s.belongingsFields, Sections: s.belongingsSections, Check: s.checkBelongings},
		{Fields: s.theismFields, Sections: s.theismSections},
		{Fields: s.sorceryFields, Sections: s.sorcerySections, Check: s.checkSorcery},
		{Sections: s.shamanismSections, Check: s.checkShamanism},
	}
}

// New returns a blank sheet for a campaign.
func New(own *table.Homebrew) *Sheet { return &Sheet{Basics: table.Basics{Homebrew: own}} }

// Of returns a combatant's sheet.
func Of(combatant *table.Combatant) *Sheet { return combatant.Sheet().(*Sheet) }

// A Rite is the table's, with this game's sheet.
type Rite = table.Rite[*Sheet]

// Details implements table.Sheet.
func (s *Sheet) Details() []table.Field { return s.parts().Fields() }

// Sections is table.SheetFeatures.Sections.
func (s *Sheet) Sections() []table.Section { return s.parts().Sections() }

// Check is table.SheetFeatures.Check.
func (s *Sheet) Check() error { return s.parts().Check() }

// Influences implements table.Sheet.
func (s *Sheet) Influences() table.Effects {
	wounds, spirits := s.healthInfluences(), s.shamanismInfluences()
	if s.steady == nil || slices.ContainsFunc(s.Effects, suppresses) {
		return slices.Concat(wounds, s.lastingInfluences(), spirits, s.Effects).Unsuppressed()
	}
	switch {
	case len(wounds)+len(spirits)+len(s.Effects) == 0:
		return s.steady.lasting
	case len(wounds)+len(spirits)+len(s.steady.lasting) == 0:
		return slices.Clip(s.Effects)
	default:
		return slices.Concat(wounds, s.steady.lasting, spirits, s.Effects)
	}
}

// lastingInfluences are those that no blow changes.
func (s *Sheet) lastingInfluences() table.Effects {
	held := s.HeldTitles()
	return slices.Concat(s.bodyInfluences(), s.standingInfluences(held), s.permanent(held))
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
