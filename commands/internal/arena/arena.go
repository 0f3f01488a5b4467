// Package arena is the fight in a channel, for the commands that share it: /combat plays it, /cast declares in it, and /odds tries it out.
package arena

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A control names its fight and, if it matters, its step, so that an old or doubled press does nothing.
var (
	FightOption = commands.Carried("fight")
	StepOption  = &commands.Option{Name: "step", Internal: true}
)

// An Arena is this channel's scene, with the rules to fight in it.
type Arena struct {
	*scene.Scene
	Rules table.Game
	c     *commands.Context
}

// Open returns the channel's arena, whether or not it has a fight. It refuses a control that is out of date.
func Open(c *commands.Context) (*Arena, error) {
	for _, arg := range c.Args {
		if !Uses(c.Game, arg.Name) {
			return nil, refusal.Newf("%s has no use for %s. Leave it out.", c.Game.Title(), arg.Name)
		}
	}
	a := &Arena{Scene: scene.Load(c), Rules: c.Game, c: c}
	switch {
	case c.Has(FightOption) && int64(c.Number(FightOption, 0)) != a.ID:
		return nil, refusal.Newf("That button is out of date: its fight is over.")
	case c.Has(StepOption) && c.Text(StepOption) != a.step():
		return nil, refusal.Newf("That button is out of date: it is now round %d, %s. /combat status has the present one.",
			a.Round, a.Stage())
	}
	return a, nil
}

// Uses reports whether a game's fights have a use for an option.
func Uses(game table.Game, option string) bool {
	features := game.Features()
	return !slices.Contains(features.UnusedOptions, option) && (features.Locations != nil || option != locationName)
}
