// Package dicetest holds a rule under test to the dice that it should draw.
package dicetest

import (
	"testing"

	"lawspeaker/rules/dice"
)

// Exactly shows these faces. The test fails if, by its end, more or fewer were drawn.
func Exactly(t testing.TB, faces ...int) dice.Source {
	t.Helper()
	script := dice.NewScript(faces, nil)
	t.Cleanup(func() {
		t.Helper()
		if script.Err() != nil || len(script.Left()) > 0 {
			t.Errorf("of the dice %v, %v are left (%v)", faces, script.Left(), script.Err())
		}
	})
	return script
}
