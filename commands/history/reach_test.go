package history_test

import (
	"strings"
	"testing"

	"lawspeaker/commands/commandtest"
)

func TestUndoReachesFiveThousandChangesOfEachPerson(t *testing.T) {
	t.Parallel()
	terminal := commandtest.NewPlayer(t)
	terminal.Must("/campaign sample", "/purse grant 500 character:Dalan", ":as stranger")
	// These are entries 3 to 5,502. When the last 500th came, 497 of them were too many.
	for range 2750 {
		terminal.Must("/macro save name:mine what:1d6", "/macro save name:mine what:2d6")
	}
	terminal.Must(":as gm")
	wants := map[string]string{"/undo entry:499": "no longer kept", "/undo entry:500": "depends on it", "/undo": "Took back #2"}
	for line, want := range wants {
		outcome, err := terminal.Play(t.Context(), line)
		if err != nil || !strings.Contains(outcome.Text, want) {
			t.Errorf("%s: %q, %v; want %q", line, outcome.Text, err, want)
		}
	}
}
