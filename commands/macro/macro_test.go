package macro_test

import (
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Whatever is saved or rolled is either understood or refused in words.
func FuzzMacro(f *testing.F) {
	for _, what := range []string{
		"1d10+impact", "pow*5", "1d6+sword attack-cult lore (vijeta)", "hide -3 # quietly", "rhetoric or language as rhetoric", "15 or 7",
	} {
		f.Add("my roll", what, "tired")
	}
	priscus := &table.Combatant{Own: firesword.Game{}.ReadyMade()[0]}
	f.Fuzz(func(t *testing.T, name, what, modifier string) {
		c := &commands.Context{Game: firesword.Game{}}
		c.Args = []commands.Arg{attempt.WhatOption.Is(what), attempt.ModifierOption.Is(modifier)}
		if err := attempt.CheckMacro(c, name); err != nil && !refusal.Is(err) {
			t.Errorf("saving: %v", err)
		}
		attempts, err := attempt.Attempts(c, priscus, what)
		if (err != nil && !refusal.Is(err)) || (err == nil) != (len(attempts) > 0) {
			t.Errorf("rolling: %+v (%v)", attempts, err)
		}
	})
}
