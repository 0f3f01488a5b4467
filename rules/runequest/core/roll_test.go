package core_test

import (
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

func TestEveryFace(t *testing.T) {
	t.Parallel()
	// The counts of fumble, failure, success, special and critical faces.
	for skill, want := range map[int][5]int{
		-20: {5, 90, 4, 0, 1},
		1:   {5, 90, 4, 0, 1},
		29:  {4, 67, 23, 5, 1},
		30:  {4, 66, 24, 4, 2},
		31:  {3, 66, 25, 4, 2},
		65:  {2, 33, 52, 10, 3},
		95:  {1, 4, 76, 14, 5},
		130: {1, 4, 69, 19, 7},
	} {
		var got [5]int
		for face := 1; face <= 100; face++ {
			roll, err := core.Attempt(table.Attempt{Ability: table.Ability{Level: skill}}, dice.NewScript([]int{face}, nil))
			if err != nil {
				t.Fatal(err)
			}
			got[roll.Level]++
		}
		if got != want {
			t.Errorf("skill %d: got %v, want %v", skill, got, want)
		}
	}
}
