package table

import "lawspeaker/rules/refusal"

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
	// Sequel names the procedure that a successful roll leads on to, if there is one.
	Sequel(Ability) string
}

// SkillRulesOf returns a game's rules for single skills, which may be none.
func SkillRulesOf(game Game) SkillRules {
	if rules := game.Features().SkillRules; rules != nil {
		return rules(game.Own())
	}
	return alike{}
}

// alike treats every skill the same.
type alike struct{}

func (alike) Circumstances(string) (suited, others []Modifier) { return nil, nil }
func (alike) Spelling(name string) string                      { return name }
func (alike) Derived(Sheet, string) (int, bool)                { return 0, false }
func (alike) Fit(_ Sheet, attempt Attempt) (Attempt, error)    { return attempt, nil }
func (alike) Opposing(_, _ Ability) Modifiers                  { return nil }
func (alike) Sequel(Ability) string                            { return "" }

func (alike) StandIn(used, _ string) (Modifier, error) {
	return Modifier{}, refusal.Newf("No skill stands in for another in this game. Roll %s with a modifier that the GM sets.", used)
}
