package table

import (
	"fmt"
	"slices"
)

// A Step is one thing that happened. Replies explain from steps, and hide the figures of the GM's side.
type Step struct {
	// Who is the one whose figures these are. It is nil if they are nobody's.
	Who *Combatant
	// Text is for everyone. Outcome marks it as the main news.
	Text    string
	Outcome bool
	// Figures are dice and sums in words, and Roll a skill roll, which can earn a check.
	Figures string
	Roll    *Roll
	// Detail leaves the step out of a brief telling.
	Detail bool
	// Secret keeps the whole step for the GM.
	Secret bool
	// Veiled treats its Figures and Roll as a foe's, because they would tell a foe's.
	Veiled bool
	// Blow is a whole blow, in place of the rest.
	Blow *Blow
}

// An Account is what a rule did, in order.
type Account []Step

// Say adds a step of words alone.
func (a *Account) Say(format string, args ...any) {
	*a = append(*a, Step{Text: fmt.Sprintf(format, args...)})
}

// Announce is Say for the main news.
func (a *Account) Announce(format string, args ...any) {
	*a = append(*a, Step{Text: fmt.Sprintf(format, args...), Outcome: true})
}

// Confide is Say for the GM alone.
func (a *Account) Confide(format string, args ...any) {
	*a = append(*a, Step{Text: fmt.Sprintf(format, args...), Secret: true})
}

// Conclude is Announce for an outcome that is told before the steps that led to it.
func (a *Account) Conclude(format string, args ...any) {
	*a = slices.Insert(*a, 0, Step{Text: fmt.Sprintf(format, args...), Outcome: true})
}

// Rolled adds someone's skill roll.
func (a *Account) Rolled(who *Combatant, roll Roll) { *a = append(*a, Step{Who: who, Roll: &roll}) }

// Figured adds words for everyone, with the figures behind them.
func (a *Account) Figured(who *Combatant, text, figures string) {
	*a = append(*a, Step{Who: who, Text: text, Figures: figures})
}

// Veil marks all of its steps as Veiled.
func (a Account) Veil() {
	for at := range a {
		a[at].Veiled = true
	}
}

// IsVeiled reports whether any step is.
func (a Account) IsVeiled() bool {
	return slices.ContainsFunc(a, func(step Step) bool { return step.Veiled })
}

// Conceal marks all of its steps as Secret, and returns it.
func (a Account) Conceal() Account {
	for at := range a {
		a[at].Secret = true
	}
	return a
}

// Add appends another account.
func (a *Account) Add(more Account) {
	if *a == nil {
		*a = slices.Clip(more)
	} else {
		*a = append(*a, more...)
	}
}
