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

const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Heroic Difficulty = "heroic"
)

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
	// Multiple is set for a level such as INT × 3.
	Multiple Multiple
}

// A Multiple is a characteristic, taken some number of times.
type Multiple struct {
	Of    Characteristic
	Times int
}

// IsBare reports whether the ability is only a level, and no skill or characteristic of a sheet.
func (a Ability) IsBare() bool { return !a.TakesChecks && !a.Characteristic }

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
	modifiers = modifiers.offset()
	for _, limit := range modifiers {
		if limit.Aspect == SkillCap {
			modifiers = modifiers.With(OnSkill, limit.Name, min(0, limit.Amount-a.Ability.Level-modifiers.Sum(OnSkill)))
		}
	}
	if a.Ability.Characteristic {
		if doubler, has := modifiers.Find(Doubled); has {
			modifiers = modifiers.With(OnSkill, doubler.Name, max(0, a.Ability.Level+modifiers.Sum(OnSkill)))
		}
	}
	return Roll{Ability: a.Ability, Modifiers: modifiers, Effective: a.Ability.Level + modifiers.Sum(OnSkill), Level: Failure}
}

// A Roll is what came of an attempt, step by step.
type Roll struct {
	Ability   Ability
	Modifiers Modifiers
	// Scaling words how the ability's level became a chance, where it did: "× 5".
	Scaling   string
	Effective int
	Faces     []int
	Level     Level
	// Value breaks ties between equal levels. It is 0 if no die was drawn.
	Value int
	// Remarks say what changed the result, where the dice alone do not.
	Remarks    []string
	EarnsCheck bool
}

func (r Roll) Succeeded() bool { return r.Level >= Success }

// Compare orders rolls by level, then by value.
func (r Roll) Compare(other Roll) int {
	return cmp.Or(cmp.Compare(r.Level, other.Level), cmp.Compare(r.Value, other.Value))
}

// Beats reports whether r wins an opposed roll. With a tie or two failures, neither beats the other.
func (r Roll) Beats(other Roll) bool { return r.Succeeded() && r.Compare(other) > 0 }

// Best returns the place of the roll that counts among several: the first that none is better than.
func Best(rolls []Roll) (at int) {
	for i, roll := range rolls {
		if roll.Compare(rolls[at]) > 0 {
			at = i
		}
	}
	return at
}
