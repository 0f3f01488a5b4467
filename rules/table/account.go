package table

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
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
	// SecretFigures treats its Figures and Roll as a foe's, because they would tell a foe's.
	SecretFigures bool
	// Blow is a whole blow, in place of the rest.
	Blow *Blow
	// Phase is the part of a round in which it happened. Whoever plays the round notes that, and not the rule.
	Phase string
	// Takes is the game time that the work needs, and that the GM is offered to pass.
	Takes GameTime
}

// forGM begins a clause that is the GM's to judge.
const forGM = "For the GM: "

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

// AskGM puts before the GM a clause that only a person can judge.
func (a *Account) AskGM(format string, args ...any) { a.Say(forGM+format, args...) }

// Refer is AskGM for an entry's own clauses, if it has any. Those of a secret entry are for the GM alone.
func (a *Account) Refer(entry Entry) {
	if entry.Judge != "" {
		*a = append(*a, Step{Text: forGM + entry.Judge, Secret: entry.IsSecret()})
	}
}

// Conclude is Announce for an outcome that is told before the steps that led to it.
func (a *Account) Conclude(format string, args ...any) {
	*a = slices.Insert(*a, 0, Step{Text: fmt.Sprintf(format, args...), Outcome: true})
}

// TellTime says how long some work takes, such as "The ritual".
func (a *Account) TellTime(work string, span GameTime) {
	*a = append(*a, Step{Text: fmt.Sprintf("%s takes %s.", work, span.Span()), Takes: span})
}

// NoteTime is TellTime where another step has the words.
func (a *Account) NoteTime(span GameTime) { *a = append(*a, Step{Takes: span}) }

// Rolled adds someone's skill roll.
func (a *Account) Rolled(who *Combatant, roll Roll) { *a = append(*a, Step{Who: who, Roll: &roll}) }

// Figured adds words for everyone, with the figures behind them.
func (a *Account) Figured(who *Combatant, text, figures string) {
	*a = append(*a, Step{Who: who, Text: text, Figures: figures})
}

func (a Account) KeepFiguresSecret() {
	for at := range a {
		a[at].SecretFigures = true
	}
}

func (a Account) HasSecretFigures() bool {
	return slices.ContainsFunc(a, func(step Step) bool { return step.SecretFigures })
}

func (a Account) KeepSecret() Account {
	for at := range a {
		a[at].Secret = true
	}
	return a
}

func (a *Account) Add(more Account) {
	if *a == nil {
		*a = slices.Clip(more)
	} else {
		*a = append(*a, more...)
	}
}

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
