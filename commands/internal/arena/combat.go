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
	Rules table.Combat
	c     *commands.Context
}

// Open returns the encounter, whether or not there is a fight.
func Open(c *commands.Context) (*Arena, error) {
	rules, ok := c.Game.(table.Combat)
	if !ok {
		return nil, refusal.Newf("I do not track %s fights. Roll each blow with /roll.", c.Game.Title())
	}
	for _, arg := range c.Args {
		if !Uses(rules, arg.Name) {
			return nil, refusal.Newf("%s has no use for %s. Leave it out.", c.Game.Title(), arg.Name)
		}
	}
	e := &Arena{Scene: scene.Load(c), Rules: rules, c: c}
	switch {
	case c.Has(FightOption) && int64(c.Number(FightOption, 0)) != e.ID:
		return nil, refusal.Newf("That button is out of date: its fight is over.")
	case c.Has(StepOption) && c.Text(StepOption) != e.step():
		return nil, refusal.Newf("That button is out of date: it is now round %d, %s. /combat status has the present one.", e.Round, e.Stage())
	}
	return e, nil
}

// Uses reports whether a game's fights have a use for an option.
func Uses(rules table.Combat, option string) bool {
	if sparing, ok := rules.(table.Sparing); ok && slices.Contains(sparing.Unused(), option) {
		return false
	}
	_, locates := rules.(table.Locating)
	return locates || option != locationName
}

func SuggestFrom(candidates func(*Arena) []string) func(*commands.Context, string) []string {
	return commands.AmongWith(Open, candidates)
}

func (e *Arena) step() string { return fmt.Sprintf("%d.%s", e.Round, e.Phase) }

func (e *Arena) Route(command string, args ...commands.Arg) commands.Route {
	return commands.To(command, append([]commands.Arg{FightOption.IsNumber(e.ID)}, args...)...)
}
