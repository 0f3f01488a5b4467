package sheet

import (
	"slices"

	"lawspeaker/rules/table"
)

// A Condition is a character's medical state (p. 31).
type Condition string

// The conditions.
const (
	Healthy        Condition = "healthy"
	WalkingWounded Condition = "walking wounded"
	BadlyWounded   Condition = "badly wounded"
	Dying          Condition = "dying"
	Dead           Condition = "dead"
)

var bestFirst = []Condition{Healthy, WalkingWounded, BadlyWounded, Dying, Dead}

// WorseThan orders the conditions.
func (c Condition) WorseThan(other Condition) bool {
	return slices.Index(bestFirst, c) > slices.Index(bestFirst, other)
}

// Shifted is the condition so many levels worse, or better if that is negative.
func (c Condition) Shifted(levels int) Condition {
	at := max(0, slices.Index(bestFirst, c)) + levels
	return bestFirst[min(max(at, 0), len(bestFirst)-1)]
}

// Conditions lists them, best first.
func Conditions() []Condition { return slices.Clone(bestFirst) }

// Words implements table.Worded.
func (Condition) Words() []string { return table.WordsOf(bestFirst...) }
