package creation_test

import (
	"strings"
	"testing"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/runequest/creation"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
)

func build(t *testing.T, choices creation.Choices) *creation.Draft {
	t.Helper()
	draft, err := creation.Build(nil, choices, creation.Terms{})
	if err != nil {
		t.Fatalf("%+v: %v", choices, err)
	}
	return draft
}

func checkLegal(t *testing.T, d *creation.Draft) {
	t.Helper()
	s, total := d.Sheet, 0
	// Any species but a human takes the GM's agreement, and nothing else may.
	agreed := table.Excesses{{Of: "the species " + s.Species}}
	if excesses := (runequest.Game{}).Excesses(s, table.Start{First: true}).Since(agreed); len(excesses) > 0 {
		t.Errorf("%s needs approval: %v", d.Concept(), excesses)
	}
	for _, level := range s.Characteristics {
		total += level
	}
	if total != d.Points || s.Battle.Total() > s.Characteristics[table.Intelligence] || len(s.Assumptions()) > 0 {
		t.Errorf("%s: %d of %d points, %v, %v", d.Concept(), total, d.Points, s.Battle, s.Assumptions())
	}
	if len(s.Battle)+len(sorcery.Known(s)) == 0 {
		t.Errorf("%s has no magic", d.Concept())
	}
	if d.Cult.Name == "" {
		return
	}
	tested := table.Filter(s.SkillsByLevel(), func(skill string) bool { return d.Cult.Values(skill) && s.Skills[skill] >= 50 })
	if len(tested) < 5 || s.Skills[tested[0]] < d.Cult.Mastery {
		t.Errorf("%s has only %v for the cult's test", d.Concept(), tested)
	}
}

func TestEveryPeopleCanFollowEachOccupationThatIsOffered(t *testing.T) {
	for _, species := range creation.Species(nil) {
		for _, culture := range creation.CulturesOf(nil, species.Name) {
			choices := creation.Choices{Species: species.Name, Culture: culture.Name}
			offered := build(t, choices).Occupations()
			if len(offered) < 12 {
				t.Errorf("%+v has %d occupations", choices, len(offered))
			}
			for _, occupation := range offered {
				choices.Occupation = occupation.Name
				checkLegal(t, build(t, choices))
			}
		}
	}
}

func TestEveryCultSchoolAndTraditionThatIsOfferedTakesTheAdventurer(t *testing.T) {
	for _, occupation := range []string{"Warrior", "Healer", "Sorcerer", "Assistant Shaman"} {
		usual := build(t, creation.Choices{Occupation: occupation})
		for _, cult := range usual.Cults() {
			checkLegal(t, build(t, creation.Choices{Occupation: occupation, Cult: cult.Name}))
		}
	}
	usual := build(t, creation.Choices{})
	for _, school := range usual.Schools() {
		checkLegal(t, build(t, creation.Choices{School: school.Name}))
	}
	for _, tradition := range usual.Traditions() {
		checkLegal(t, build(t, creation.Choices{Tradition: tradition.Name}))
	}
}

func TestASkillIsItsBaseItsModifierAndWhatWasLearned(t *testing.T) {
	s := build(t, creation.Choices{
		Occupation: "Warrior", Cult: table.None, Characteristics: "STR 15, CON 13, SIZ 14, INT 13, POW 11, DEX 14, APP 10",
		Skills: "Swim, Hide, Listen",
	}).Sheet
	// Agility is 4 + 3 − 4, Manipulation 3 + 4 + 3, Stealth 4 − 4 − 1, and Knowledge 3.
	for skill, want := range map[string]int{
		"Broadsword Attack": 10 + 10 + 45, "Shield Parry": 15 + 3 + 45, "Climb": 40 + 3 + 10, "Swim": 15 + 3 + 20, "Hide": 10 - 1 + 20,
		"Jump": 40 + 3, "Devise": 5 + 10, "Craft Pottery": 10 + 3, "Dagger Attack": 15 + 10, "Speak Darktongue": 0, "Enchant": 0,
	} {
		if got := s.Ability(skill).Level; got != want {
			t.Errorf("%s is %d, want %d", skill, got, want)
		}
	}
}

func TestChoicesThatDoNotFitAreRefused(t *testing.T) {
	for want, choices := range map[string]creation.Choices{
		"takes nobody who follows sorcery": {Occupation: "Sorcerer", Cult: "Humakt"},
		"know no sorcery":                  {Occupation: "Sorcerer", Species: "elf"},
		"Magic modifier of +10":            {Occupation: "Sorcerer", Characteristics: "INT 10, POW 10"},
		"Only the GM makes a priest":       {Occupation: "Priest"},
		"is from 3 to 18, not 19":          {Characteristics: "STR 19"},
		"takes 126 points":                 {Characteristics: "STR 18, CON 18, SIZ 18, INT 18, POW 18, DEX 18, APP 18"},
		"can afford":                       {Armor: "Plate"},
		"no more than Heal 1":              {Cult: "Waha", Battle: "Heal 2"},
		"take 8 points":                    {Cult: "Humakt", Battle: "Heal 4, Protection 4"},
		"Dullblade is not among":           {Cult: "Humakt", Battle: "Dullblade"},
		"Sever Spirit is not among":        {Cult: "Zorak Zoran", Divine: "Sever Spirit"},
		"takes a teacher":                  {Skills: "Intensity"},
		"not raised among the Uz":          {Species: "Human", Culture: "Uz"},
	} {
		if _, err := creation.Build(nil, choices, creation.Terms{}); !refusal.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v, want %q", choices, err, want)
		}
	}
}
