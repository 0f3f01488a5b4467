package politics_test

import (
	"testing"

	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

const chakad = "House Chakad"

func person(change func(*sheet.Sheet)) (*table.Combatant, *sheet.Sheet) {
	s := sheet.New(nil)
	s.Name, s.Skills, s.Characteristics = "Lyra", map[string]int{}, map[table.Characteristic]int{table.Power: 12}
	change(s)
	return &table.Combatant{Name: s.Name, Side: table.Party, Character: &table.Character{Sheet: s}}, s
}

func title(t *testing.T, s *sheet.Sheet, query string) politics.Holding {
	t.Helper()
	found, err := politics.FindTitle(s, query, "")
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func holding(titles ...string) func(*sheet.Sheet) { return func(s *sheet.Sheet) { s.Titles = titles } }
