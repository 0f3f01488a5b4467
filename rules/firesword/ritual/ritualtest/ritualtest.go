// Package ritualtest sets the stage for tests of rites.
package ritualtest

import (
	"testing"

	"lawspeaker/rules/dice/dicetest"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// Person reads a character file.
func Person(t *testing.T, file string) *table.Combatant {
	t.Helper()
	s := table.MustLoad[*sheet.Sheet](file)
	if err := table.Tidy(s); err != nil {
		t.Fatal(err)
	}
	return &table.Combatant{Name: s.Name, Side: table.Party, Named: true, Character: &table.Character{Sheet: s}}
}

// Rite is one that must draw exactly these faces.
func Rite(t *testing.T, faces ...int) *sheet.Rite {
	t.Helper()
	return &sheet.Rite{Fight: &table.Fight{}, Source: dicetest.Exactly(t, faces...)}
}
