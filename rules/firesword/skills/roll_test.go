package skills_test

import (
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

func TestRoll(t *testing.T) {
	t.Parallel()
	banish := table.Modifiers{{Aspect: table.OnDie, Amount: 1}, {Aspect: table.OnOvercome, Amount: 5}}
	wounded := table.Modifiers{{Aspect: aspects.OnOddDie}}
	for _, c := range []struct {
		from       string
		skill      int
		difficulty table.Difficulty
		modifiers  table.Modifiers
		faces      []int
		level      table.Level
		value      int
		earns      bool
	}{
		{"p. 3", 17, "", nil, []int{17, 13}, table.Critical, 17, true},
		{"p. 4", 15, "", nil, []int{18}, table.Failure, 18, false},
		{"p. 30", 22, "", nil, []int{10, 7}, table.Success, 10, false},
		{"p. 87", 24, "", nil, []int{3, 2}, table.Special, 3, false},
		{"p. 87", 24, "", nil, []int{20, 14}, table.Critical, 20, true},
		{"p. 87", 24, "", nil, []int{1, 14}, table.Failure, 1, false},
		{"p. 72", 15, "", banish, []int{14, 9}, table.Critical, 19, false},
		{"p. 72", 15, "", banish, []int{10}, table.Success, 15, false},
		{"a bonus never saves a failure", 15, "", banish, []int{16}, table.Failure, 16, false},
		{"a natural critical under a bonus", 15, "", banish, []int{15, 2}, table.Critical, 20, true},
		{"no chance", 0, "", nil, nil, table.Failure, 0, false},
		{"a 1 never succeeds", 1, "", nil, []int{1, 1}, table.Fumble, 1, true},
		{"a 1 does not confirm, but makes a special", 24, "", nil, []int{20, 1}, table.Special, 20, false},
		{"easy has no fumble", 5, table.Easy, nil, []int{1}, table.Failure, 1, false},
		{"easy has no critical", 45, table.Easy, nil, []int{10}, table.Success, 10, false},
		{"a heroic 2 can fumble", 20, table.Heroic, nil, []int{2, 21}, table.Fumble, 2, true},
		{"or else succeeds", 35, table.Heroic, nil, []int{2, 5}, table.Special, 2, false},
		{"the third die earns nothing", 41, "", nil, []int{5, 9, 1}, table.Critical, 5, false},
		{"the third die misses", 41, "", nil, []int{5, 9, 2}, table.Special, 5, false},
		{"the fourth die", 62, "", nil, []int{5, 9, 20, 1}, table.Cinematic, 5, false},
		{"a fourth die at the surplus", 61, "", nil, []int{5, 9, 20, 1}, table.Critical, 5, false},
		{"p. 31, an odd success", 15, "", wounded, []int{7}, table.Failure, 7, false},
		{"p. 31, an even one", 15, "", wounded, []int{8}, table.Success, 8, false},
		{"a lowered critical still earns", 15, "", wounded, []int{15, 3}, table.Special, 15, true},
		{"a failure is not lowered", 15, "", wounded, []int{17}, table.Failure, 17, false},
	} {
		script := dice.NewScript(c.faces, nil)
		got := skills.Roll(table.Attempt{
			Ability: table.Ability{Level: c.skill, TakesChecks: true}, Difficulty: c.difficulty, Modifiers: c.modifiers,
		}, script)
		if got.Level != c.level || got.Value != c.value || got.EarnsCheck != c.earns || script.Err() != nil || len(script.Left()) > 0 {
			t.Errorf("%s: got %+v, with %v left (%v)", c.from, got, script.Left(), script.Err())
		}
	}
}

// Of 400 pairs at skill 15: a 1 fumbles with 6 second dice, a 15 is critical with 14, and 14 first dice succeed.
func TestEveryPairOfDice(t *testing.T) {
	t.Parallel()
	var got [table.Cinematic + 1]int
	for pair := range 400 {
		got[skills.Roll(table.Attempt{Ability: table.Ability{Level: 15}}, dice.NewScript([]int{pair/20 + 1, pair%20 + 1}, nil)).Level]++
	}
	if want := [...]int{6, 6*20 - 6, 14*20 - 14, 0, 14, 0}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
