package table

import (
	"cmp"
	"encoding/json"

	"lawspeaker/rules/dice"
)

// A Gist is all that a rule may ask of a roll's dice: its level and, of a success, its value and first face.
type Gist struct {
	Level       Level
	Value, Face int
}

// Gist is the same for rolls that no rule can tell apart.
func (r Roll) Gist() Gist {
	if !r.Succeeded() || len(r.Faces) == 0 {
		return Gist{Level: r.Level}
	}
	return Gist{Level: r.Level, Value: r.Value, Face: r.Faces[0]}
}

// A Rule is how a game rolls.
type Rule func(Attempt, dice.Source) Roll

// Merged makes an attempt by a game's rule, as one stage of the exact odds of whatever it is part of.
func (a *Attempt) Merged(rule Rule, source dice.Source) Roll {
	if !dice.Enumerates(source) {
		return rule(*a, source)
	}
	attempt := *a
	return (&dice.Stage[Roll, Gist]{
		Name: attempt.identity, Draw: func(source dice.Source) Roll { return rule(attempt, source) }, Key: Roll.Gist,
	}).From(source)
}

// ForLevel is Merged for a rule that asks only the level.
func (a *Attempt) ForLevel(rule Rule, source dice.Source) Roll {
	if !dice.Enumerates(source) {
		return rule(*a, source)
	}
	attempt := *a
	return (&dice.Stage[Roll, Level]{
		Draw: func(source dice.Source) Roll { return rule(attempt, source) }, Key: func(roll Roll) Level { return roll.Level },
	}).From(source)
}

// Meeting makes an attempt for a rule that asks only its level, and how its value compares with that of an earlier roll.
func (a *Attempt) Meeting(earlier Roll, rule Rule, source dice.Source) Roll {
	if !dice.Enumerates(source) {
		return rule(*a, source)
	}
	type meeting struct {
		level Level
		order int
	}
	attempt := *a
	return (&dice.Stage[Roll, meeting]{
		Draw: func(source dice.Source) Roll { return rule(attempt, source) },
		Key:  func(roll Roll) meeting { return meeting{roll.Level, cmp.Compare(roll.Gist().Value, earlier.Value)} },
	}).From(source)
}

// Against makes this attempt and then another, for a rule that asks only whether the first beats the second.
func (a Attempt) Against(other Attempt, rule Rule, source dice.Source) (first, second Roll) {
	rolls := (&dice.Stage[[2]Roll, bool]{
		Name: func() string { return a.identity() + other.identity() },
		Draw: func(source dice.Source) [2]Roll { return [2]Roll{rule(a, source), rule(other, source)} },
		Key:  func(rolls [2]Roll) bool { return rolls[0].Beats(rolls[1]) },
	}).From(source)
	return rolls[0], rolls[1]
}

func (a Attempt) identity() string {
	// It holds only numbers and words.
	text, _ := json.Marshal(a)
	return string(text)
}

// ForEffect is the purpose of a spell's dice that cannot change whom it affects.
const ForEffect = "effect"

// A Selective source works out a spell's odds for one target at a time.
type Selective interface {
	Ignores(target *Combatant) bool
}

// Ignores reports whether a rule may pass over a target whose fate changes nobody else's.
func Ignores(source dice.Source, target *Combatant) bool {
	selective, is := source.(Selective)
	return is && selective.Ignores(target)
}
