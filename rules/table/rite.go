package table

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
)

// A Rite is some business under way, such as learning, praying or trading: where it is done, its dice, and its account so far.
// S is the game's sheet.
type Rite[S Sheet] struct {
	*Fight
	Account
	Source dice.Source
	// Who performs it. Who and Sheet are nil if it is about no one in particular.
	Who   *Combatant
	Sheet S
	// Modifiers go to its rolls of skill.
	Modifiers Modifiers
	// ByGM lifts the limits that are the GM's to judge.
	ByGM bool
	// Failed means that the dice went against it.
	Failed bool
}

// By returns someone's own rite in the same setting, in which nothing has happened yet.
func (r *Rite[S]) By(who *Combatant) *Rite[S] {
	return &Rite[S]{Fight: r.Fight, Source: r.Source, Who: who, Sheet: who.Sheet().(S), ByGM: r.ByGM}
}

// Fail tells that the rite came to nothing, after any other outcome and otherwise first.
// It returns nil, for a rule to return: a failed roll is no error.
func (r *Rite[S]) Fail(format string, args ...any) error {
	r.Failed = true
	at := len(r.Account)
	for at > 0 && !r.Account[at-1].Outcome {
		at--
	}
	r.Account = slices.Insert(r.Account, at, Step{Text: fmt.Sprintf(format, args...), Outcome: true})
	return nil
}
