package table

import (
	"cmp"
	"slices"
)

// A Level is how well a roll went.
type Level int

// The levels, worst first.
const (
	Fumble Level = iota
	Failure
	Success
	Special
	Critical
	Cinematic
)

func (l Level) String() string {
	return [...]string{"fumble", "failure", "success", "special", "critical", "cinematic"}[l]
}

// A Difficulty chooses the die. The zero value is the usual one.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Heroic Difficulty = "heroic"
)

// An Effect is what a modifier acts on.
type Effect int

// The effects. Situations, wounds, spells and items all act through these.
const (
	// OnSkill changes the skill before the roll.
	OnSkill Effect = iota
	// OnDie raises a die that has succeeded: the Y of +Y/+Z.
	OnDie
	// OnOvercome counts only against opposition: the Z of +Y/+Z.
	OnOvercome
	// OnValue changes the value of a success, and never its level.
	OnValue
	// OnOddDie lowers the result one level if the first die is odd.
	OnOddDie
	// OnDamage and OnArmor are the terms of a blow.
	OnDamage
	OnArmor
)

// A Modifier is one named change to a roll.
type Modifier struct {
	Name   string `toml:"name"`
	Amount int    `toml:"amount"`
	Effect Effect `toml:"-"`
}

// Modifiers are all that bear on one roll.
type Modifiers []Modifier

// Sum adds up those with the given effect.
func (m Modifiers) Sum(effect Effect) int {
	sum := 0
	for _, modifier := range m {
		if modifier.Effect == effect {
			sum += modifier.Amount
		}
	}
	return sum
}

// Find returns the first with the given effect.
func (m Modifiers) Find(effect Effect) (Modifier, bool) {
	at := slices.IndexFunc(m, func(modifier Modifier) bool { return modifier.Effect == effect })
	if at < 0 {
		return Modifier{}, false
	}
	return m[at], true
}

// With adds a modifier, unless it is nothing.
func (m Modifiers) With(effect Effect, name string, amount int) Modifiers {
	if amount == 0 {
		return m
	}
	return append(slices.Clip(m), Modifier{Name: name, Amount: amount, Effect: effect})
}

// An Ability is something to roll against: a skill, a characteristic, or a bare level without a name.
type Ability struct {
	Name           string
	Level          int
	Characteristic bool
	Unlearned      bool
	TakesChecks    bool
	// Modifiers come from the sheet, such as a wound's.
	Modifiers Modifiers
	// Barred is why the character cannot use it now, if they cannot.
	Barred string
}

// An Attempt is a roll about to be made.
type Attempt struct {
	Ability    Ability
	Modifiers  Modifiers
	Difficulty Difficulty
	Resistance *int
}

// Begin returns the roll before any die is drawn: a failure so far.
func (a Attempt) Begin() Roll {
	modifiers := slices.Concat(a.Modifiers, a.Ability.Modifiers)
	return Roll{
		Ability:   a.Ability,
		Modifiers: modifiers,
		Effective: a.Ability.Level + modifiers.Sum(OnSkill),
		Level:     Failure,
	}
}

// A Roll is what came of an attempt, step by step.
type Roll struct {
	Ability   Ability
	Modifiers Modifiers
	Effective int
	Faces     []int
	Level     Level
	// Value breaks ties between equal levels. It is 0 if no die was drawn.
	Value int
	// Remarks say what changed the result, where the dice alone do not.
	Remarks    []string
	EarnsCheck bool
}

// Succeeded reports whether the roll is a success or better.
func (r Roll) Succeeded() bool { return r.Level >= Success }

// Beats reports whether r wins an opposed roll. With a tie or two failures, neither beats the other.
func (r Roll) Beats(other Roll) bool {
	return r.Succeeded() && cmp.Or(cmp.Compare(r.Level, other.Level), cmp.Compare(r.Value, other.Value)) > 0
}
