package core

import (
	_ "embed"
	"fmt"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

//go:embed scales.toml
var scalesTOML string

// Scales are the tables that turn a characteristic into a figure.
var Scales = table.NewShelf[Scale]("scales", scalesTOML)

const (
	DexterityRank = "Dexterity Strike Rank"
	SizeRank      = "Size Strike Rank"
	DamageBonus   = "Damage Bonus"
	// FatiguePenalty goes by levels of fatigue.
	FatiguePenalty = "Fatigue Penalty"
)

// A Scale is a table of steps. Its last one covers all that is higher.
type Scale struct {
	table.Entry
	Steps []Step `toml:"steps"`
	// Every adds 1 to the last step's value for each so many points, or part of them, above it.
	Every int `toml:"every,omitempty"`
}

// A Step covers the numbers after the step before it, up to To.
type Step struct {
	To int `toml:"to"`
	// Value is a number or, with a Die, how many of those dice.
	Value int `toml:"value"`
	Die   int `toml:"die,omitempty"`
}

func Read(own *table.Homebrew, name string, number int) (step Step) {
	scale, _ := Scales.Get(own, name)
	for _, step = range scale.Steps {
		if number <= step.To {
			return step
		}
	}
	if scale.Every > 0 {
		step.Value += RoundedUp(number-step.To, scale.Every)
	}
	return step
}

// String is the step's figure, as dice notation.
func (s Step) String() string {
	if s.Die == 0 || s.Value == 0 {
		return fmt.Sprint(s.Value)
	}
	return s.Signed()
}

// Signed is the step's figure as the rest of a sum.
func (s Step) Signed() string { return fmt.Sprintf("%+d", s.Value) + prose.Optional("d%d", s.Die) }

func (s Scale) Figures(*table.Homebrew) (lines []string) {
	for at, step := range s.Steps {
		if at > 0 && at == len(s.Steps)-1 && s.Every == 0 {
			return append(lines, fmt.Sprintf("Above %d: %s", s.Steps[at-1].To, step))
		}
		lines = append(lines, fmt.Sprintf("Up to %d: %s", step.To, step))
	}
	if s.Every > 0 {
		lines = append(lines, fmt.Sprintf("Then one more for each %d", s.Every))
	}
	return lines
}

func (s Scale) Vet(v *table.Vetting) {
	v.Within("steps", len(s.Steps), 1, table.MaxListed)
	v.Within("every", s.Every, 0, table.MaxLevel)
	for at, step := range s.Steps {
		if at > 0 {
			v.Within(table.FieldOf("steps", at, "to"), step.To, s.Steps[at-1].To+1, table.MaxLevel)
		}
		v.Within(table.FieldOf("steps", at, "value"), step.Value, -table.MaxListed, table.MaxListed)
		v.Within(table.FieldOf("steps", at, "die"), step.Die, 0, Percentile)
	}
}
