package politics_test

import (
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/ritual"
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

// scripted fails the test unless exactly these dice are drawn.
func scripted(t *testing.T, faces ...int) *ritual.Rite {
	t.Helper()
	script := dice.NewScript(faces, failing{t})
	t.Cleanup(func() {
		if len(script.Left()) > 0 || script.Err() != nil {
			t.Errorf("dice left %v, %v", script.Left(), script.Err())
		}
	})
	return &ritual.Rite{Fight: &table.Fight{}, Source: script}
}

type failing struct{ t *testing.T }

func (f failing) Roll(sides int) int {
	f.t.Errorf("drew a d%d too many", sides)
	return 1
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
