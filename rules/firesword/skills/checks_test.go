package skills_test

import (
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

func TestRollCheck(t *testing.T) {
	t.Parallel()
	own := &table.Homebrew{
		Kinds: []string{skills.Shelf.Kind}, Load: func(string) string { return `skills = [{ name = "Walk on Clouds", heroic = true }]` },
	}
	figures := &table.Basics{
		Homebrew: own, Characteristics: map[table.Characteristic]int{table.Dexterity: 17, table.Strength: 13, table.Size: 9},
	}
	for _, test := range []struct {
		why, skill   string
		level, bonus int
		faces        []int
		gain         int
	}{
		{"p. 5: Zenobia's 12", "Hide", 17, 0, []int{12}, 0},
		{"p. 5: Zenobia's 19", "Hide", 17, 0, []int{19}, 1},
		{"p. 5: talent starts at 11", "Scimitar Attack", 19, 0, []int{18, 11}, 1},
		{"p. 5: and ends at 17", "Scimitar Attack", 19, 0, []int{18, 17}, 1},
		{"below talent", "Scimitar Attack", 19, 0, []int{18, 10}, 0},
		{"above talent", "Scimitar Attack", 19, 0, []int{19, 18}, 0},
		{"no near miss", "Scimitar Attack", 19, 0, []int{17}, 0},
		{"p. 5: a heroic 15 counts as 20", "Scimitar Attack", 19, 5, []int{15}, 1},
		{"a total stops at 20", "Ride", 11, 5, []int{19}, 1},
		{"ten above", "Ride", 5, 0, []int{15}, 2},
		{"nine above", "Ride", 5, 0, []int{14}, 1},
		{"a master's 20", "Ride", 30, 0, []int{20}, 1},
		{"a master's 18", "Ride", 30, 0, []int{18, 12}, 1},
		{"a master's 17", "Ride", 30, 0, []int{17}, 0},
		{"a bonus reaches talent", "Ride", 22, 2, []int{16, 12}, 1},
		{"Hide must beat Size", "Hide", 17, 0, []int{16, 10}, 1},
		{"Hide at Size", "Hide", 17, 0, []int{17, 9}, 0},
		{"Power has no talent", "Power", 12, 0, []int{12}, 0},
		{"a heroic skill loses 5", "Walk on Clouds", 10, 0, []int{15}, 0},
		{"and gains on 16", "Walk on Clouds", 10, 0, []int{16}, 1},
		{"and on a natural 20", "Walk on Clouds", 18, 0, []int{20}, 1},
	} {
		script := dice.NewScript(test.faces, nil)
		check := skills.Checks{}.RollCheck(figures, table.Ability{Name: test.skill, Level: test.level}, test.bonus, script)
		if check.Gain != test.gain || script.Err() != nil || len(script.Left()) > 0 {
			t.Errorf("%s: gained %d, want %d; dice left %v, error %v", test.why, check.Gain, test.gain, script.Left(), script.Err())
		}
	}
}

func TestTrainingBonus(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		lesson         table.Lesson
		student, bonus int
	}{
		{table.Lesson{Level: 15}, 12, 3}, {table.Lesson{Level: 25}, 12, 5}, {table.Lesson{Level: 21}, 19, 2},
		{table.Lesson{Level: 12}, 12, 0}, {table.Lesson{Level: 25}, 20, 0}, {table.Lesson{Level: 25, Hero: true}, 22, 3},
	} {
		if bonus, err := (skills.Checks{}).TrainingBonus(test.lesson, test.student); bonus != test.bonus || (err != nil) != (bonus == 0) {
			t.Errorf("%+v: got %d, %v", test, bonus, err)
		}
	}
}

func TestPointsToRise(t *testing.T) {
	t.Parallel()
	for level, want := range map[int]int{0: 1, 1: 1, 7: 4, 8: 4, 19: 10, 20: 10, 35: 10} {
		if got := (skills.Checks{}).PointsToRise(level); got != want {
			t.Errorf("skill %d needs %d points, want %d", level, got, want)
		}
	}
}
