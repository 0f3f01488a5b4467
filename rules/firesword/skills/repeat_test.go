package skills_test

import (
	"strings"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// Whatever an effect does to a roll, the result names the effect.
func TestEffectsOnARoll(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		aspect table.Aspect
		amount int
		faces  []int
		level  table.Level
		value  int
	}{
		{table.BestOfTwo, 0, []int{18, 4}, table.Success, 4},
		{table.WorstOfTwo, 0, []int{9, 4}, table.Success, 4},
		{skills.Tries, 2, []int{4, 9}, table.Success, 9},
		{skills.Tries, 3, []int{14, 15, 2, 19}, table.Critical, 15},
		{skills.SecondTry, 0, []int{1, 20, 7}, table.Success, 7},
		{skills.SecondTry, 0, []int{17, 1, 20}, table.Failure, 17},
		{skills.Blur, 0, []int{12, 17}, table.Failure, 17},
		{skills.Blur, 0, []int{3, 15, 2}, table.Success, 3},
		{table.OnDie, 2, []int{5}, table.Success, 7},
		{table.OnOvercome, 5, []int{5}, table.Success, 10},
		{table.ValueFloor, 10, []int{5}, table.Success, 10},
		{table.ValueCap, 10, []int{12}, table.Success, 10},
		{table.OnLevel, 1, []int{12}, table.Special, 12},
		{aspects.OnOddDie, 0, []int{5}, table.Failure, 5},
		{skills.Middling, 2, []int{5}, table.Success, 7},
	} {
		got := rollWith(t, table.Modifier{Name: "Charm", Aspect: c.aspect, Amount: c.amount}, c.faces...)
		if got.Level != c.level || got.Value != c.value || !strings.Contains(strings.Join(got.Remarks, ""), "Charm") {
			t.Errorf("%s with %v: got %+v", c.aspect, c.faces, got)
		}
	}
}

func TestAGoodEnoughRollIsNotRepeated(t *testing.T) {
	t.Parallel()
	if got := rollWith(t, table.Modifier{Aspect: skills.SecondTry}, 2); got.Level != table.Success {
		t.Errorf("a second try: got %+v", got)
	}
	if got := rollWith(t, table.Modifier{Aspect: skills.Blur}, 15, 2); got.Level != table.Critical {
		t.Errorf("Blur: got %+v", got)
	}
}

// rollWith rolls skill 15 with exactly these dice.
func rollWith(t *testing.T, modifier table.Modifier, faces ...int) table.Roll {
	t.Helper()
	script := dice.NewScript(faces, nil)
	roll := skills.Roll(table.Attempt{Ability: table.Ability{Level: 15}, Modifiers: table.Modifiers{modifier}}, script)
	if script.Err() != nil || len(script.Left()) > 0 {
		t.Errorf("%s with %v: %v left (%v)", modifier.Aspect, faces, script.Left(), script.Err())
	}
	return roll
}
