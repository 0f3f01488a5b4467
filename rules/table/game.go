// Package table holds what the games share: campaigns, sessions, the basics of
// a sheet, the shape of a roll and the frame of a fight. Each game fills in the rest.
package table

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
)

// A Game is one set of rules that a campaign can play by.
type Game interface {
	// ID is how users choose the game, and how campaigns store it.
	ID() string
	Title() string

	// With returns the game as a campaign with data of its own plays it.
	With(*Homebrew) Game

	// Own is what With was given.
	Own() *Homebrew
	Features() *Features

	NewSheet() Sheet
	// ReadyMade returns fresh copies of the characters that anyone can claim.
	ReadyMade() []Sheet

	// Excesses lists how a player's sheet goes beyond the rules of creation.
	Excesses(Sheet, Start) Excesses
	Roll(Attempt, dice.Source) (Roll, error)

	Combat
	Advancement
}

// Hooks are what one chapter of a game does by itself as play goes on. Any may be nil.
type Hooks struct {
	// Phase is the part of a round that Resolve settles. It is passed over unless Due.
	Phase   string
	Due     func(*Fight) bool
	Resolve func(*Fight, dice.Source) Account

	// FightEnds settles what would otherwise be lost with the fight, while everyone is still in it.
	FightEnds func(*Fight, dice.Source) Account
	// EpisodeEnds comes after the first recovery roll, and before the episode's effects end.
	EpisodeEnds func(*Fight, *Combatant, dice.Source) Account
	// TimePasses covers the time from since to the Fight's Now, before the effects that expire in it end.
	TimePasses func(f *Fight, who *Combatant, since GameTime, source dice.Source) Account
	// NextMoment is when TimePasses must next be called for someone, or 0 if the end of any stretch of time will do.
	NextMoment func(f *Fight, who *Combatant) GameTime
	// SessionEnds can change an award before it is banked. Someone absent has one without checks.
	SessionEnds func(who *Combatant, award *Award, present bool, source dice.Source) Account
}

// SettleFight lets each chapter act as a fight ends.
func SettleFight(game Game, f *Fight, source dice.Source) (account Account) {
	for _, hooks := range game.Features().Hooks {
		if hooks.FightEnds != nil {
			account.Add(hooks.FightEnds(f, source))
		}
	}
	return account
}

// SkillRules are the rules that single skills have of their own.
type SkillRules interface {
	// Circumstances are the modifiers that single skills name: those for this one, and the rest.
	Circumstances(skill string) (suited, others []Modifier)
	// Spelling gives the standard name of a skill that goes by several, and any other name as it is.
	Spelling(name string) string
	// Derived gives a number that follows from a sheet, for use inside dice.
	Derived(sheet Sheet, name string) (int, bool)
	// StandIn returns the penalty for rolling one skill in the place of another, or refuses to.
	StandIn(used, meant string) (Modifier, error)
	// Fit settles the parts of an attempt that depend on the rest of the sheet, or refuses it.
	Fit(Sheet, Attempt) (Attempt, error)
	// Opposing returns what an ability suffers for opposing another.
	Opposing(ability, opposed Ability) Modifiers
	// Outcomes returns what a skill's own entry makes of a roll. Opposed is zero if nothing opposed it.
	Outcomes(roll Roll, opposed Ability) []Outcome
	// Sequel names the procedure that a successful roll leads on to, if there is one.
	Sequel(Ability) string
}

// SkillRulesOf returns a game's rules for single skills, which may be none.
func SkillRulesOf(game Game) SkillRules {
	if rules := game.Features().SkillRules; rules != nil {
		return rules(game.Own())
	}
	return Alike{}
}

// Alike treats every skill the same.
type Alike struct{}

func (Alike) Circumstances(string) (suited, others []Modifier) { return nil, nil }
func (Alike) Spelling(name string) string                      { return name }
func (Alike) Derived(Sheet, string) (int, bool)                { return 0, false }
func (Alike) Fit(_ Sheet, attempt Attempt) (Attempt, error)    { return attempt, nil }
func (Alike) Opposing(_, _ Ability) Modifiers                  { return nil }
func (Alike) Outcomes(Roll, Ability) []Outcome                 { return nil }
func (Alike) Sequel(Ability) string                            { return "" }

func (Alike) StandIn(used, _ string) (Modifier, error) {
	return Modifier{}, refusal.Newf("No skill stands in for another in this game. Roll %s with a modifier that the GM sets.", used)
}
