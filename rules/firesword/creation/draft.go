package creation

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/selection"
)

// Choices are what a player has said of a character, as they typed it. Whatever is empty takes its default.
type Choices struct {
	Name      string `json:"name,omitempty"`
	Archetype string `json:"archetype,omitempty"`
	Secondary string `json:"secondary,omitempty"`
	// Skill is the level of a lone archetype's skills.
	Skill int `json:"skill,omitempty"`
	// With a Benchmark, archetypes only suggest skills.
	Benchmark *Benchmark `json:"benchmark,omitempty"`

	Species         string `json:"species,omitempty"`
	Characteristics string `json:"characteristics,omitempty"`

	// Skills are the two extra ones or, with a benchmark, any number, best first.
	Skills   string `json:"skills,omitempty"`
	Native   string `json:"native,omitempty"`
	Language string `json:"language,omitempty"`

	Weapon  string `json:"weapon,omitempty"`
	Missile string `json:"missile,omitempty"`
	Shield  string `json:"shield,omitempty"`
	Armor   string `json:"armor,omitempty"`

	Cult       string `json:"cult,omitempty"`
	CultSkills string `json:"cult_skills,omitempty"`
	School     string `json:"school,omitempty"`
	Tradition  string `json:"tradition,omitempty"`
	Spells     string `json:"spells,omitempty"`
	Sorcery    string `json:"sorcery,omitempty"`
	// Trade is the archetype skill that a sorcerer gives up for more spells.
	Trade   string `json:"trade,omitempty"`
	Spirits string `json:"spirits,omitempty"`
}

// A Draft is a legal character, and how the choices led to it.
type Draft struct {
	Sheet *sheet.Sheet
	// Secondary has no name if there is none.
	Primary, Secondary Archetype
	// Budget is zero for a species whose characteristics are rolled.
	Budget Budget
	// These are the lists that the player is free to choose.
	Skills, CultSkills, DivineSpells, SorcerySpells, Spirits selection.Selection
	// Cults has the main one first.
	Cults []cults.Cult
	// Native is the language learned for free, and Language the archetypes' own.
	Native, Language  string
	School, Tradition string

	choices Choices
	luck    Luck
	arms    arms
}

// Build makes the character, or refuses choices that break a rule. Dice that luck lacks show their average.
func Build(own *table.Homebrew, choices Choices, luck Luck) (*Draft, error) {
	d := &Draft{Sheet: sheet.New(own), choices: choices, luck: luck}
	d.Sheet.Skills = map[string]int{}
	for _, stage := range []func() error{
		d.chooseArchetypes, d.assignCharacteristics, d.arm, d.chooseSpecialities, d.joinCults, d.selectCultSkills,
		d.learnArchetypes, d.selectSorcery, d.selectSkills, d.inherit, d.selectDivineSpells, d.selectSpirits,
	} {
		if err := stage(); err != nil {
			return nil, err
		}
	}
	d.Sheet.Name, d.Sheet.FTE = cmp.Or(choices.Name, d.Primary.Name), d.Primary.FTE
	if choices.Benchmark != nil {
		d.Sheet.FTE = choices.Benchmark.FTE
	}
	return d, table.Tidy(d.Sheet)
}

// Quick returns an average member of an archetype, armed, with its skills at a level. Skill 0 is the middle power level.
func Quick(own *table.Homebrew, archetype string, skill int) (*sheet.Sheet, error) {
	draft, err := Build(own, Choices{Archetype: archetype, Skill: skill}, Luck{})
	if err != nil {
		return nil, err
	}
	return draft.Sheet, nil
}

func (d *Draft) IsPeasant() bool { return d.Primary.Name == Peasant.Name }

func (d *Draft) Practices(magic Magic) bool {
	return d.Primary.Magic == magic || d.Secondary.Magic == magic
}

func (d *Draft) chooseArchetypes() (err error) {
	own := d.Sheet.Homebrew
	d.Primary, err = Archetypes.Match(own, "archetype", cmp.Or(d.choices.Archetype, "Warrior"))
	if errors.Is(err, names.ErrUnknown) {
		if _, unlike := names.Match("archetype", d.choices.Archetype, []string{Peasant.Name}); unlike == nil {
			d.Primary, err = Peasant, nil
		}
	}
	if err == nil && given(d.choices.Secondary) {
		d.Secondary, err = Archetypes.Match(own, "archetype", d.choices.Secondary)
	}
	switch {
	case err != nil:
		return err
	case d.IsPeasant() && (d.Secondary.Name != "" || d.choices.Benchmark != nil):
		return refusal.Newf("A talented peasant has no secondary archetype and no benchmark (p. 25). " +
			"Choose an archetype, such as archetype:Warrior.")
	case d.Secondary.Name == d.Primary.Name:
		return refusal.Newf("%s is the primary archetype already. Choose another, or secondary:none.", d.Primary.Name)
	}
	return nil
}

// A Benchmark is all that a new character learns of an existing one: levels, without the skills that have them (p. 26).
type Benchmark struct {
	Name string `json:"name"`
	// Levels are in order, highest first.
	Levels []int `json:"levels"`
	FTE    int   `json:"fte"`
	// DivineMagic is the points of Power sacrificed for spells.
	DivineMagic int `json:"divine_magic"`
}

func BenchmarkOf(s *sheet.Sheet) *Benchmark {
	levels := slices.Sorted(maps.Values(s.Skills))
	slices.Reverse(levels)
	benchmark := &Benchmark{Name: s.Name, Levels: levels, FTE: s.FTE}
	for _, casting := range s.Spells {
		if spell, err := spells.Find(s.Homebrew, casting.Name); err == nil && casting.Own() && !casting.Given {
			benchmark.DivineMagic += spell.Cost
		}
	}
	return benchmark
}

// given is false for a choice that is left out, or is "none".
func given(choice string) bool { return !table.IsBlank(choice) }
