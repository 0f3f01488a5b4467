// Package arena is the fight in a channel, for the commands that share it: /combat plays it, /cast declares in it, and /odds tries it out.
package arena

import (
	"fmt"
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

// In returns the arena of a scene that another command has loaded.
func In(c *commands.Context, s *scene.Scene) *Arena { return &Arena{Scene: s, Rules: c.Game, c: c} }

// Open returns the channel's arena, whether or not it has a fight. It refuses a control that is out of date.
func Open(c *commands.Context) (*Arena, error) {
	for _, arg := range c.Args {
		if !Uses(c.Game, arg.Name) {
			return nil, refusal.Newf("%s has no use for %s. Leave it out.", c.Game.Title(), arg.Name)
		}
	}
	a := In(c, scene.Load(c))
	switch {
	case c.Has(FightOption) && int64(c.Number(FightOption, 0)) != a.ID:
		return nil, refusal.Newf("That button is out of date: its fight is over.")
	case c.Has(StepOption) && c.Text(StepOption) != a.step():
		return nil, refusal.Newf("That button is out of date: it is now round %d, %s. /combat status has the present one.",
			a.Round, a.Stage())
	}
	return a, nil
}

// Uses reports whether a game's fights and spells have a use for an option.
func Uses(game table.Game, option string) bool {
	features, needsLocations := game.Features(), option == locationName || option == aimedName
	return !slices.Contains(features.UnusedOptions, option) && (features.Locations != nil || !needsLocations)
}

// These commands of /combat are behind the buttons of a fight.
const (
	DeclareName = "combat declare"
	ReadyName   = "combat ready"
	AttackName  = "combat attack"
	NextName    = "combat next"
	EndName     = "combat end"
)

// RoundOption is what the button "Whole round" gives to /combat next.
var RoundOption = &commands.Option{Name: "round", Description: "Resolve the whole of the round, not only this phase", Type: commands.Flag}

func (a *Arena) step() string { return fmt.Sprintf("%d.%s", a.Round, a.Phase) }

// Route leads to a command from a control that works only in this fight.
func (a *Arena) Route(command string, args ...commands.Arg) commands.Route {
	return commands.To(command, append([]commands.Arg{FightOption.IsNumber(a.ID)}, args...)...)
}

// KeepCasting is the choice, for the option ActionName of /combat declare, that makes a declared spell the standing order.
const (
	ActionName  = "action"
	KeepCasting = "keep casting"
)

// The choices that give a caster's other action to an attack, or to a second spell.
const (
	CastAndAttack = "cast and attack"
	CastTwice     = "cast twice"
)

func (a *Arena) KeepCastingButton(caster *table.Combatant) commands.Button {
	who, action := scene.ActorOption.Is(scene.Ref(caster)), commands.Arg{Name: ActionName, Value: KeepCasting}
	return commands.Button{Label: "Every round", Route: a.Route(DeclareName, who, action)}
}
