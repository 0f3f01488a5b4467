package health

import "lawspeaker/rules/table"

// Aspects of the bearer's wounds. None needs a tag.
const (
	// CheatDeath draws a fatal roll again, which ends its effect (p. 61).
	CheatDeath table.Aspect = "cheat death"
	// DeathWard leaves dying someone whom a wound would kill (p. 61).
	DeathWard table.Aspect = "death ward"
	// NeverBetter and NeverWorse hold the condition against recovery rolls, as a curse does (p. 43).
	NeverBetter table.Aspect = "never better"
	NeverWorse  table.Aspect = "never worse"
	// Stubborn takes all effect from a recovery roll of at most the amount (p. 131).
	Stubborn table.Aspect = "stubborn"
	// ResistsCures is a resistance that healing spells must overcome (p. 140).
	ResistsCures table.Aspect = "resists cures"
	// CuredBySpecial yields only to a healing spell cast with a special or better (p. 55).
	CuredBySpecial table.Aspect = "cured by special"
)

// Tags of the chapter's dice, for BestOfTwo, WorstOfTwo and OnInjury.
const (
	InjuryTag = "injury"
	// RecoveryTag is on every recovery roll, with "Constitution" and the condition, and NaturalTag on those that no healer gave.
	RecoveryTag = "recovery"
	NaturalTag  = "natural"
	// PoisonTag and DiseaseTag are on the Constitution rolls that resist them.
	PoisonTag  = "poison"
	DiseaseTag = "disease"
)

// Healed is the event of becoming healthy, or of ending an episode so. An effect that belongs to a wound ends on it.
const Healed = "healed"
