// Package combat is /combat and its tracker. The game supplies the steps of the round.
package combat

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Family is /combat.
var Family = &commands.Family{
	Name: "combat", Description: "Run a fight",
	Commands: []*commands.Command{
		startCommand, joinCommand, addCommand, declareCommand, attackCommand, nextCommand, statusCommand, removeCommand, endCommand,
	},
	Tracker: tracker,
}

// A control names its fight and, if it matters, its step, so that an old or doubled press does nothing.
var (
	fightOption = commands.Carried("fight")
	stepOption  = &commands.Option{Name: "step", Internal: true}
)

var actorOption = scene.ActorOption

var errNoFight = refusal.Newf("There is no fight in this channel. The GM starts one with /combat start.")

// An encounter is this channel's fight, as one command finds it.
type encounter struct {
	*scene.Scene
	rules table.Combat
	c     *commands.Context
}

func rulesOf(c *commands.Context) (table.Combat, error) {
	rules, ok := c.Game.(table.Combat)
	if !ok {
		return nil, refusal.Newf("I do not track %s fights. Roll each blow with /roll.", c.Game.Title())
	}
	return rules, nil
}

func load(c *commands.Context) (*encounter, error) {
	rules, err := rulesOf(c)
	if err != nil {
		return nil, err
	}
	e := &encounter{Scene: scene.Load(c), rules: rules, c: c}
	switch {
	case c.Has(fightOption) && int64(c.Number(fightOption, 0)) != e.ID:
		return nil, refusal.Newf("That button is out of date: its fight is over.")
	case !e.Fighting():
		return nil, errNoFight
	case c.Has(stepOption) && c.Text(stepOption) != e.step():
		return nil, refusal.Newf("That button is out of date: it is now round %d, %s phase. /combat status has the present one.", e.Round, e.Phase)
	}
	return e, nil
}

func (e *encounter) step() string { return fmt.Sprintf("%d.%s", e.Round, e.Phase) }

func (e *encounter) route(command string, args ...commands.Arg) commands.Route {
	return commands.To(command, append([]commands.Arg{fightOption.IsNumber(e.ID)}, args...)...)
}

// plays reports whether a combatant is the caller's own to roll for.
func (e *encounter) plays(combatant *table.Combatant) bool {
	player := e.Player(combatant)
	return player == e.c.User || (player == "" && e.c.IsGM())
}

func (e *encounter) actor() (*table.Combatant, error) {
	actor, err := e.Actor()
	if err == nil && actor.ID == 0 {
		return nil, refusal.Newf("You have nobody in this fight. Use /combat join.")
	}
	return actor, err
}

func (e *encounter) recount(blows []table.Blow, after ...string) commands.Reply {
	var account table.Account
	var actors []*table.Combatant
	for _, blow := range blows {
		account, actors = append(account, table.Step{Blow: &blow}), append(actors, blow.Attacker)
	}
	reply := e.Report(account, actors...)
	reply.Text = commands.Lines(reply.Text, commands.Lines(after...))
	reply.Record.Public = commands.Lines(reply.Record.Public, commands.Lines(after...))
	return reply
}

type blowData struct {
	Hit           bool `json:"hit"`
	Incapacitated bool `json:"incapacitated"`
	*hitData
}

type hitData struct {
	Level   string `json:"level"`
	Damage  int    `json:"damage"`
	Through int    `json:"through"`
}

func dataOfBlow(blow table.Blow) blowData {
	data := blowData{Hit: blow.Hit, Incapacitated: blow.Incapacitated}
	if len(blow.Terms) > 0 {
		data.hitData = &hitData{blow.Level.String(), blow.Damage(), blow.Through}
	}
	return data
}

func suggestFrom(candidates func(*encounter) []string) func(*commands.Context, string) []string {
	return commands.Among(func(c *commands.Context) []string {
		e, err := load(c)
		if err != nil {
			return nil
		}
		return candidates(e)
	})
}
