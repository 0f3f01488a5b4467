// Package odds is /odds, /combat forecast and /character progress.
package odds

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var Families = []*commands.Family{
	commands.Single(&commands.Command{
		Name: "odds", Description: "The exact chances of dice, a skill roll, an attack or a spell",
		Example: "/odds what:4d6kh3 at_least:15", Portable: true,
		Options: slices.Concat(
			[]*commands.Option{whatOption}, attempt.SkillOptions,
			[]*commands.Option{attempt.ActorOption, atLeastOption, attempt.GameOption, targetOption, weaponOption, rangeOption,
				spellOption},
			invocation.RehearsalOptions,
		),
		Run: run,
	}),
	{Name: "combat", Commands: []*commands.Command{forecastCommand}},
	{Name: "encounter", Commands: []*commands.Command{balanceCommand}},
	{Name: "character", Commands: []*commands.Command{progressCommand}},
}

// whatOption is that of /roll, but optional, since an attack or a spell can do without it.
var whatOption = &commands.Option{
	Name: attempt.WhatOption.Name, Description: attempt.WhatOption.Description,
	Max: attempt.WhatOption.Max, Suggest: attempt.WhatOption.Suggest,
}

// inCampaign suggests nothing outside a campaign, where /odds works too.
func inCampaign(suggest func(*commands.Context, string) []string) func(*commands.Context, string) []string {
	return func(c *commands.Context, typed string) []string {
		if c.Campaign == nil {
			return nil
		}
		return suggest(c, typed)
	}
}

func run(c *commands.Context) (commands.Reply, error) {
	switch {
	case c.Has(spellOption) || (c.Has(targetOption) && namesSpell(c)):
		return ofSpell(c)
	case c.Has(targetOption) || c.Has(weaponOption):
		return ofAttack(c)
	case !c.Has(whatOption):
		return commands.Reply{}, refusal.Newf(
			"The odds of what? Try /odds 2d6 or /odds 15 against:12. In a campaign, you can also name a target or a spell.")
	}
	q, err := ask(c)
	if err != nil && namesSpell(c) {
		return ofSpell(c)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	if err := refuseAny(c, "a spell or an attack", append([]*commands.Option{rangeOption}, invocation.RehearsalOptions...)...); err != nil {
		return commands.Reply{}, err
	}
	if q.dice != nil {
		return ofDice(c, q)
	}
	return ofSkill(c, q)
}

// A question is what /roll would roll, with no die drawn.
type question struct {
	game table.Game
	// actor is nil if nobody's figures are involved.
	actor *table.Combatant
	// dice have modifiers added to their total. Without dice there are attempts, and perhaps a rival.
	dice      *dice.Expression
	modifiers table.Modifiers
	attempts  []table.Attempt
	rival     *attempt.Opponent
}

func ask(c *commands.Context) (q question, err error) {
	request, err := attempt.Read(c)
	if err != nil {
		return q, err
	}
	if q.game, err = request.Game(); err != nil {
		return q, err
	}
	if len(request.Parts) > 1 {
		return q, refusal.Newf("/odds takes one roll at a time. For their sum, join them with +.")
	}
	q.actor, q.dice = request.Actor, request.Dice
	if q.dice != nil {
		q.modifiers, err = attempt.DiceModifiers(c, q.dice)
	} else {
		q.attempts, q.rival, err = request.Contest()
	}
	return q, err
}

const aRoll = "a roll of dice or of a skill"

// refuseAny refuses the options that belong to another kind of question.
func refuseAny(c *commands.Context, kind string, options ...*commands.Option) error {
	if at := slices.IndexFunc(options, c.Has); at >= 0 {
		return refusal.Newf("%s is for the odds of %s. Leave it out.", options[at].Name, kind)
	}
	return nil
}

// admit refuses a player the odds that would tell the figures of the GM's side.
func admit(c *commands.Context, some ...*table.Combatant) error {
	for _, who := range some {
		if who == nil || c.IsGM() {
			continue
		}
		if who.Hidden || attempt.AsShown(c, who).Side != table.Party {
			return refusal.Newf("Those odds would tell %s's figures, which are the GM's. "+
				"Guess a level instead, as in /odds what:15 against:12.", who.Name)
		}
		attempt.Conceal(c, who)
	}
	return nil
}

// setScene gives a fight the question's difficulty, and leaves out those of whom a player does not know.
func setScene(c *commands.Context, fight *table.Fight) {
	fight.Difficulty = attempt.Difficulty(c)
	fight.Combatants = slices.DeleteFunc(fight.Combatants, func(who *table.Combatant) bool { return who.Hidden && !c.IsGM() })
}
