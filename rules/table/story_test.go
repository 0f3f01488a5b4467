package table_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/table"
)

func TestEveryNotableRollIsCounted(t *testing.T) {
	t.Parallel()
	// The first release stored each repeat as an entry of its own.
	attendance := table.Attendance{Story: table.Story{Notable: []string{"Hide critical", "Hide critical"}}}
	roll := table.Roll{Level: table.Critical}
	roll.Ability.Name = "Hide"
	for range 60 {
		attendance.Note(roll, table.Everyone)
	}
	roll.Level = table.Fumble
	attendance.Note(roll, table.Everyone)
	if got, want := attendance.NotableRolls(), []string{"Hide critical ×62", "Hide fumble"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
