package core

import "lawspeaker/rules/table"

// OnAdvance is a penalty to MV only towards a foe, and OnRetreat one only away from a foe.
const (
	OnAdvance table.Aspect = "advance"
	OnRetreat table.Aspect = "retreat"
)
