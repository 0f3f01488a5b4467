package core

import "lawspeaker/rules/table"

// OnAdvance adds to MV only towards a foe, and OnRetreat only away from one.
const (
	OnAdvance table.Aspect = "advance"
	OnRetreat table.Aspect = "retreat"
)
