package table

import "lawspeaker/rules/dice"

// Hooks are what one chapter of a game does by itself as play goes on. Any may be nil.
type Hooks struct {
	// Phase is the part of a round that Resolve settles. It is passed over unless Due.
	Phase   string
	Due     func(*Fight) bool
	Resolve func(*Fight, dice.Source) Account

	// EpisodeEnds comes after the first recovery roll, and before the episode's effects end.
	EpisodeEnds func(*Fight, *Combatant, dice.Source) Account
	// TimePasses covers the time from since to the Fight's Now, before the effects that expire in it end.
	TimePasses func(f *Fight, who *Combatant, since GameTime, source dice.Source) Account
	// NextMoment is when TimePasses must next be called for someone, or 0 if the end of any stretch of time will do.
	NextMoment func(f *Fight, who *Combatant) GameTime
	// SessionEnds can change an award before it is banked. Someone absent has one without checks.
	SessionEnds func(who *Combatant, award *Award, present bool, source dice.Source) Account
}
