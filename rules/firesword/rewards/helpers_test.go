package rewards_test

import (
	"encoding/json"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/learning"
)

// hero is an initiate with 12 in every characteristic, and one spell of each state.
func hero(name string) (*table.Combatant, *sheet.Sheet) {
	s := sheet.New(nil)
	s.Name, s.Condition, s.Titles = name, sheet.Healthy, []string{"Initiate (Vijeta)"}
	s.Characteristics, s.Skills = map[table.Characteristic]int{}, map[string]int{"Cult Lore (Vijeta)": 15, "Spot": 10}
	for _, key := range table.Characteristics {
		s.Characteristics[key] = 12
	}
	s.Spells = []sheet.DivineSpell{{Name: "Deadly Dart"}, {Name: "Bless III", Spent: true}}
	s.Weapons = []string{"Sword"}
	s.Armor, _ = gear.ParseArmor("light")
	return &table.Combatant{Name: name, Side: table.Party, Named: true, CharacterID: 1, Character: &table.Character{ID: 1, Sheet: s}}, s
}

func rite(faces ...int) *sheet.Rite {
	return &sheet.Rite{Fight: &table.Fight{}, Source: dice.NewScript(faces, dice.Seeded(1))}
}

func prizeAt(name string, face int, faces ...int) table.Prize {
	source := rite(faces...).Source
	return rewards.Settle(nil, rewards.AllTables(nil).Pick(name, face, source), source)
}

func give(t *testing.T, who *table.Combatant, prize table.Prize) {
	t.Helper()
	if err := rewards.Give(rite(), who, prize); err != nil {
		t.Fatalf("give %s: %v", prize.Name, err)
	}
}

// handling is of someone's first item.
func handling(who *table.Combatant) rewards.Handling {
	return rewards.Handling{
		User: who, ByGM: true, Forced: true, Learner: learning.Learner{Rules: firesword.Game{}, Sheet: who.Sheet(), Bank: &table.Bank{}},
	}
}

func encoded(t *testing.T, s *sheet.Sheet) string {
	t.Helper()
	text, err := json.Marshal(s)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
