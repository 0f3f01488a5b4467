// Package combat is /combat and its tracker. The game supplies the steps of the round.
package combat

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Family is /combat.
var Family = &commands.Family{
	Name: "combat", Description: "Run a fight",
	Commands: []*commands.Command{
		startCommand, joinCommand, addCommand, declareCommand, readyCommand, attackCommand, nextCommand, statusCommand,
		effectCommand, setCommand, fixCommand, removeCommand, saveCommand, loadCommand, endCommand,
	},
	Jobs:    []*commands.Job{deadlineJob},
	Tracker: tracker,
}

// A control names its fight and, if it matters, its step, so that an old or doubled press does nothing.
var (
	fightOption = commands.Carried("fight")
	stepOption  = &commands.Option{Name: "step", Internal: true}
)

// An encounter is this channel's scene, with the rules to fight in it.
type encounter struct {
	*scene.Scene
	rules table.Combat
	c     *commands.Context
}

// open returns the encounter, whether or not there is a fight.
func open(c *commands.Context) (*encounter, error) {
	rules, ok := c.Game.(table.Combat)
	if !ok {
		return nil, refusal.Newf("I do not track %s fights. Roll each blow with /roll.", c.Game.Title())
	}
	for _, arg := range c.Args {
		if !uses(rules, arg.Name) {
			return nil, refusal.Newf("%s has no use for %s. Leave it out.", c.Game.Title(), arg.Name)
		}
	}
	e := &encounter{Scene: scene.Load(c).Gather(), rules: rules, c: c}
	switch {
	case c.Has(fightOption) && int64(c.Number(fightOption, 0)) != e.ID:
		return nil, refusal.Newf("That button is out of date: its fight is over.")
	case c.Has(stepOption) && c.Text(stepOption) != e.step():
		return nil, refusal.Newf("That button is out of date: it is now round %d, %s. /combat status has the present one.", e.Round, e.Stage())
	}
	return e, nil
}

// uses reports whether a game's fights have a use for an option.
func uses(rules table.Combat, option string) bool {
	if sparing, ok := rules.(table.Sparing); ok && slices.Contains(sparing.Unused(), option) {
		return false
	}
	_, locates := rules.(table.Locating)
	return locates || option != locationName
}

var errNoFight = refusal.Newf("There is no fight in this channel. The GM starts one with /combat start.")

// load is open for a command that needs a fight.
func load(c *commands.Context) (*encounter, error) {
	e, err := open(c)
	if err == nil && !e.Fighting() {
		return nil, errNoFight
	}
	return e, err
}

func suggestFrom(candidates func(*encounter) []string) func(*commands.Context, string) []string {
	return commands.AmongWith(open, candidates)
}

func (e *encounter) step() string { return fmt.Sprintf("%d.%s", e.Round, e.Phase) }

func (e *encounter) route(command string, args ...commands.Arg) commands.Route {
	return commands.To(command, append([]commands.Arg{fightOption.IsNumber(e.ID)}, args...)...)
}

// tell is Report for some lines of words about some combatants. It is private if they are all hidden.
func (e *encounter) tell(about []*table.Combatant, actors []*table.Combatant, lines ...string) commands.Reply {
	reply := e.Report(nil, actors...)
	reply.Text, reply.Record = commands.Lines(commands.Lines(lines...), reply.Text), nil
	reply.Private = len(about) > 0 && len(table.InSight(about)) == 0
	return reply
}
