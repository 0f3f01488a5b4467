package learning

import (
	"slices"

	"lawspeaker/rules/table"
)

// findings spare a search from working out the same thing for each session's award. They are keyed by skill.
type findings struct {
	subjects map[string]lookedUp
	odds     map[string][]reckoned
}

type lookedUp struct {
	subject
	there bool
}

type reckoned struct {
	trial
	Odds
}

// searching returns a learner that must not be used once the sheet has changed.
func (l Learner) searching() Learner {
	l.known = &findings{subjects: map[string]lookedUp{}, odds: map[string][]reckoned{}}
	return l
}

// drawsAs reports whether two trials of one skill have the same odds.
func (t trial) drawsAs(other trial) bool {
	return t.start.Invested == other.start.Invested &&
		slices.EqualFunc(t.rolls, other.rolls, func(a, b table.Stake) bool { return a.Bonus == b.Bonus && a.Cap == b.Cap })
}
