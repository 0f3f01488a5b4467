package creation_test

import (
	"testing"

	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/creation"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

func TestWhatCreationGivesIsNoExcess(t *testing.T) {
	t.Parallel()
	var all []creation.Choices
	for _, archetype := range creation.Archetypes.Names(nil) {
		all = append(all, creation.Choices{Archetype: archetype})
		if archetype != "Sorcerer" {
			all = append(all, creation.Choices{Archetype: "Sorcerer", Secondary: archetype, Trade: "Enchant"})
		}
	}
	for _, species := range creation.Species(nil) {
		all = append(all, creation.Choices{Species: species.Name, Archetype: "Noble", Secondary: "Shaman"})
	}
	all = append(all, creation.Choices{Archetype: creation.Peasant.Name})
	for _, level := range creation.PowerLevels {
		for _, choices := range all {
			choices.Skill = level.Skill()
			draft, err := creation.Build(nil, choices, creation.Luck{Faces: []int{6, 6}})
			if err != nil {
				t.Fatalf("%+v: %v", choices, err)
			}
			if found := creation.Excesses(draft.Sheet, table.Start{PowerLevel: string(level), First: true}); len(found) > 0 {
				t.Errorf("%s %s and %s at the %s level: %v", choices.Species, choices.Archetype, choices.Secondary, level, found)
			}
		}
	}
}

func TestTheReadyMadeAreNoExcess(t *testing.T) {
	t.Parallel()
	for _, made := range (firesword.Game{}).ReadyMade() {
		if found := creation.Excesses(made.(*sheet.Sheet), table.Start{First: true}); len(found) > 0 {
			t.Errorf("%s: %v", made.Core().Name, found)
		}
	}
}

func TestExcesses(t *testing.T) {
	t.Parallel()
	for want, change := range map[string]func(*sheet.Sheet){
		"Strength 19 (at most 18)":                    func(s *sheet.Sheet) { s.Characteristics[table.Strength] = 19 },
		"points of characteristics 101 (at most 100)": func(s *sheet.Sheet) { s.Characteristics[table.Charm] = 14 },
		"Spot 21 (at most 20)":                        func(s *sheet.Sheet) { s.Skills["Spot"] = 21 },
		"skills above the power level 6 (at most 5)":  func(s *sheet.Sheet) { s.Skills["Hide"] = 17 },
		"Silver 51 (at most 50)":                      func(s *sheet.Sheet) { s.Silver++ },
		"FTE 8 (at most 7)":                           func(s *sheet.Sheet) { s.FTE++ },
		"the title Knight":                            func(s *sheet.Sheet) { s.Titles = []string{"Knight"} },
		"belongings":                                  func(s *sheet.Sheet) { s.Goods = wealth.Goods{{Name: "Ruby", Count: 1}} },
		"items":                                       func(s *sheet.Sheet) { s.Items = []sheet.Item{{Name: "Ring"}} },
		"estates":                                     func(s *sheet.Sheet) { s.Estates = []sheet.Estate{{Name: "Redhill"}} },
		"invested":                                    func(s *sheet.Sheet) { s.Invested = 1 },
		"fame":                                        func(s *sheet.Sheet) { s.Fame = 1 },
		"points of divine magic 14 (at most 13)": func(s *sheet.Sheet) {
			s.Spells = append(s.Spells, sheet.DivineSpell{Name: "Prayer"})
		},
	} {
		priscus := firesword.Game{}.ReadyMade()[0].(*sheet.Sheet)
		change(priscus)
		if found := creation.Excesses(priscus, table.Start{First: true}); len(found) != 1 || found[0].String() != want {
			t.Errorf("got %v, want only %s", found, want)
		}
	}
}
