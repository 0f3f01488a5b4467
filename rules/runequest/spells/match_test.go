package spells_test

import (
	"fmt"
	"strings"
	"testing"

	"lawspeaker/rules/runequest/spells"
)

func TestCutPoints(t *testing.T) {
	t.Parallel()
	for query, want := range map[string]string{
		"Bladesharp 4": "Bladesharp/4", " heal12 ": "heal/12", "Shield 999": "Shield/999", "Shield": "Shield/0",
		"Shield 0": "Shield 0/0", "Heal 02": "Heal 02/0", "Shield 1000": "Shield 1000/0", "7": "7/0", "": "/0",
	} {
		if name, points := spells.CutPoints(query); fmt.Sprint(name, "/", points) != want {
			t.Errorf("%q gave %q and %d, want %s", query, name, points, want)
		}
	}
}

func FuzzCutPointsLosesNothing(f *testing.F) {
	f.Add("Bladesharp 4")
	f.Add("Heal 02 ")
	f.Fuzz(func(t *testing.T, query string) {
		name, points := spells.CutPoints(query)
		rest, starts := strings.CutPrefix(strings.TrimSpace(query), name)
		want := ""
		if points != 0 {
			want = fmt.Sprint(points)
		}
		if !starts || strings.TrimSpace(rest) != want || points < 0 || points > 999 {
			t.Errorf("%q gave %q and %d", query, name, points)
		}
	})
}
