// Package sheet is a character of Fire and Sword (chapter II), or a creature's figures in a fight.
package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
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
		{Fields: s.theismFields, Sections: s.theismSections, Magic: true},
		{Fields: s.sorceryFields, Sections: s.sorcerySections, Check: s.checkSorcery, Magic: true},
		{Sections: s.shamanismSections, Check: s.checkShamanism, Magic: true},
	}
}

func New(own *table.Homebrew) *Sheet { return &Sheet{Basics: table.Basics{Homebrew: own}} }

func Of(combatant *table.Combatant) *Sheet { return combatant.Sheet().(*Sheet) }

// A Rite is the table's, with this game's sheet.
type Rite = table.Rite[*Sheet]

func (s *Sheet) Details() []table.Field { return s.parts().Fields() }

func (s *Sheet) Sections() []table.Section { return s.parts().Sections() }

func (s *Sheet) Check() error { return s.parts().Check() }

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

func (s *Sheet) StandardSkills() []string { return skills.Shelf.Names(s.Homebrew) }

// Ability implements table.Sheet. Besides the given tags, the roll has "skill" or "characteristic", its name with and
// without any speciality, and its kind.
func (s *Sheet) Ability(name string, tags ...string) table.Ability {
	rating := s.rating(name)
	ability := rating.Ability
	ability.Modifiers = s.Modifiers(append(append(make([]string, 0, 16), rating.tags...), tags...)...)
	if rating.byCharm && len(s.Characteristics) > 0 {
		ability.Modifiers = ability.Modifiers.With(table.OnSkill, "changed Charm", s.charmBonus(ability))
	}
	ability.Modifiers = s.withCharmSteps(ability.Modifiers)
	ability.TakesChecks = ability.TakesChecks || ability.Modifiers.Has(TakesChecks)
	ability.Barred = cmp.Or(s.bars(ability), ability.Barred)
	return ability
}

func (s *Sheet) Assumptions() []string {
	notes := s.unlistedWeapons()
	for _, name := range s.SkillNames() {
		if skill, listed := skills.Lookup(s.Homebrew, name); !listed && len(skill.Talents) == 0 && !s.IsSorcerySkill(name) {
			notes = append(notes, fmt.Sprintf("%s is not in the skill table: it has no talent.", name))
		}
	}
	return notes
}

func (*Sheet) SheetFeatures() *table.SheetFeatures { return &features }

var features = table.SheetFeatures{
	Characteristics:  table.Classic,
	OtherLabels:      map[string]string{"sp": "Silver", "silverpieces": "Silver", "money": "Silver", "hp": "Hit Points"},
	Luck:             table.Power.Name(),
	Facing:           facing,
	UsualName:        skills.Shelf.Spelling,
	SkillWithKeyword: skills.Shelf.WithKeyword,
	Check:            table.OnSheet((*Sheet).Check),
	Briefing:         table.OnSheet((*Sheet).Briefing),
	Sections:         table.OnSheet((*Sheet).Sections),
	TakeSecrets:      table.OnSheet((*Sheet).Conceal),
	Honors:           table.OnSheet((*Sheet).honors),
	Possessed:        table.OnSheet((*Sheet).Usurped),
	Companions:       table.OnSheet((*Sheet).Companions),
	Senseless:        table.OnSheet((*Sheet).senseless),
}

func (s *Sheet) UsualName(skill string) string { return skills.Shelf.Spelling(s.Homebrew, skill) }

// inTurn runs checks until one fails.
func inTurn(checks ...func() error) error {
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// tidyNamed tidies the name of something from outside, and then holds its figures to inRange.
func tidyNamed(kind string, name *string, limit int, figures ...int) (err error) {
	*name, err = names.Tidy(kind, *name)
	return cmp.Or(err, inRange(*name, limit, figures...))
}

// inRange refuses figures from outside that are negative or too large.
func inRange(name string, limit int, figures ...int) error {
	for _, figure := range figures {
		if figure < 0 || figure > limit {
			return refusal.Newf("%.60s has the figure %d where it must be from 0 to %d.", name, figure, limit)
		}
	}
	return nil
}

// distinct refuses a list that is too long, or that has a name twice.
func distinct(kinds string, all []string, limit int) error {
	if len(all) > limit {
		return refusal.Newf("A sheet lists at most %d %s.", limit, kinds)
	}
	for at, name := range all {
		if _, twice := names.Exact(name, all[:at]); twice {
			return refusal.Newf("Two %s cannot both be called %s.", kinds, name)
		}
	}
	return nil
}
