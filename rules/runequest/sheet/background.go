package sheet

import (
	"cmp"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

// Lunars are the game's money.
var Lunars = wealth.Coin{One: "lunar", Many: "lunars"}

// Background is where a character comes from, and what they carry besides arms and magic.
type Background struct {
	Culture    string       `json:"culture,omitempty" toml:"culture,omitempty"`
	Occupation string       `json:"occupation,omitempty" toml:"occupation,omitempty"`
	Goods      wealth.Goods `json:"belongings,omitempty" toml:"belongings,omitempty"`
}

func (s *Sheet) backgroundFields() []table.Field {
	fields := []table.Field{nameField("Culture", &s.Culture), nameField("Occupation", &s.Occupation)}
	for at := range fields {
		fields[at].Guard = table.Open
	}
	return fields
}

func (s *Sheet) backgroundSections() []table.Section {
	return filled(table.Section{Title: "Belongings", Lines: prose.Given(strings.Join(prose.Each(s.Goods, Lunars.Describe), "; "))})
}

// CategoryModifier is what the character's own characteristics, without magic, add to a category of skills.
func (s *Sheet) CategoryModifier(category string) int {
	return core.CategoryModifier(s.Homebrew, category, s.Characteristics)
}

// BaseChance is the level of a skill that the character has not learned. A skill on the sheet is a total, and includes it.
func (s *Sheet) BaseChance(name string) int {
	return s.baseChance(name, core.SkillNamed(s.Homebrew, name))
}

// baseChance leaves a skill with no base at 0: aptitude is no help with what one has never been taught.
func (s *Sheet) baseChance(name string, skill core.Skill) int {
	base := cmp.Or(s.Kind().Skills[name], skill.Base)
	if base == 0 {
		return 0
	}
	return max(0, base+s.CategoryModifier(skill.Category))
}
