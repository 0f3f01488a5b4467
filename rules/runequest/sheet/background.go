package sheet

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

// Lunars are the game's money.
var Lunars = wealth.Coin{One: "lunar", Many: "lunars"}

// Background is where a character comes from, and what they carry besides arms and magic.
type Background struct {
	Culture    string `json:"culture,omitempty" toml:"culture,omitempty"`
	Occupation string `json:"occupation,omitempty" toml:"occupation,omitempty"`
	// Sex is free text, which some cults ask after.
	Sex   string       `json:"sex,omitempty" toml:"sex,omitempty"`
	Goods wealth.Goods `json:"belongings,omitempty" toml:"belongings,omitempty"`
	// Untithed is the lunars that an initiate has come by since they last paid their cult.
	Untithed int `json:"untithed,omitempty" toml:"untithed,omitempty"`
}

func (s *Sheet) backgroundFields() []table.Field {
	fields := []table.Field{nameField("Culture", &s.Culture), nameField("Occupation", &s.Occupation), s.sexField()}
	for at := range fields {
		fields[at].Guard = table.Open
	}
	return append(fields, table.RareNumberField("Untithed", &s.Untithed, wealth.MaxCoins, table.SetByGM))
}

func (s *Sheet) sexField() table.Field {
	field := nameField("Sex", &s.Sex)
	write := field.Set
	field.Set = func(value string) error {
		if kind, typed := s.Kind(), sexNamed(value); kind.Sex != "" && typed != "" && typed != sexNamed(kind.Sex) {
			return refusal.Newf("Every %s is %s.", kind.Name, kind.Sex)
		}
		if cult := s.cultBarring(sexNamed(value)); cult != "" {
			return refusal.Newf("%s's place in the cult of %s is for nobody %s. /magic renounce leaves it.", s.Name, cult, sexNamed(value))
		}
		return write(value)
	}
	return field
}

// cultBarring names a cult of the character's that initiates nobody of a sex.
func (s *Sheet) cultBarring(sex cults.Sex) string {
	bars := func(condition cults.Condition) bool { return sex != "" && condition.Sex != "" && condition.Sex != sex }
	for _, cult := range s.Sworn() {
		if slices.ContainsFunc(cult.ConditionsFor([]cults.Rank{cults.Initiate}), bars) {
			return cult.Name
		}
	}
	return ""
}

func (s *Sheet) backgroundSections() []table.Section {
	carried := table.Filter(s.Goods, func(good wealth.Good) bool { return !good.InUse })
	return filled(table.Section{Title: "Belongings", Lines: prose.Given(strings.Join(prose.Each(carried, Lunars.Describe), "; "))})
}

// Purse is empty for someone whose money the table keeps. The sheet keeps it from their first payment on.
func (s *Sheet) Purse() wealth.Purse {
	lunars := cmp.Or(s.Lunars, new(0))
	return wealth.Purse{Coin: Lunars, Coins: lunars, Goods: &s.Goods, Changed: func(by int, spent bool) {
		s.Lunars = lunars
		// What is passed on to a friend or the stash is their income instead.
		if !spent && slices.ContainsFunc(s.Cults, Membership.IsActive) {
			s.Untithed = min(max(0, s.Untithed+by), wealth.MaxCoins)
		}
	}}
}

// CategoryModifier is what the character's own characteristics, without magic, add to a category of skills.
func (s *Sheet) CategoryModifier(category string) int {
	return core.CategoryModifier(s.Homebrew, category, s.Characteristics)
}

// BaseChance is the level of a skill that the character has not learned. A skill on the sheet is a total, and includes it.
func (s *Sheet) BaseChance(name string) int {
	return s.baseChance(name, core.SkillNamed(s.Homebrew, name))
}

// SenseTimes is the multiple of Power that stands for the Spirit Sense of a spirit that has none listed.
const SenseTimes = 3

// baseChance leaves a skill with no base at 0: aptitude is no help with what one has never been taught.
func (s *Sheet) baseChance(name string, skill core.Skill) int {
	if skill.Name == "Spirit Sense" && s.IsSpirit() && !s.IsDiscorporate() {
		return SenseTimes * s.Characteristic(table.Power)
	}
	base := cmp.Or(s.Kind().Skills[name], skill.Base)
	if base == 0 {
		return 0
	}
	return max(0, base+s.CategoryModifier(skill.Category))
}
