package cults

import (
	"slices"

	"lawspeaker/rules/table"
)

type Sex string

const (
	Female Sex = "female"
	Male   Sex = "male"
)

func (Sex) Words() []string { return table.WordsOf(Female, Male) }

// A Condition is something that a cult asks of those who enter it, or one of its ranks.
type Condition struct {
	// Ranks are those that it is for, if not all.
	Ranks []Rank `toml:"ranks,omitempty"`
	Sex   Sex    `toml:"sex,omitempty"`
	// Species is the kind of creature that a member must be.
	Species string `toml:"species,omitempty"`
	// Judge is what only the GM can check or supply.
	Judge string `toml:"judge,omitempty"`
}

// ConditionsFor lists those that someone meets on taking any of some ranks.
func (c Cult) ConditionsFor(taken []Rank) []Condition {
	isTaken := func(rank Rank) bool { return slices.Contains(taken, rank) }
	return table.Filter(c.Conditions, func(condition Condition) bool {
		return len(condition.Ranks) == 0 || slices.ContainsFunc(condition.Ranks, isTaken)
	})
}
