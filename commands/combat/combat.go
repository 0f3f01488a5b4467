// Package combat is /combat and its tracker. The game supplies the steps of the round.
package combat

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/records"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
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

// actorOption is character.Option for a fight, where the GM can also name a creature.
var actorOption = &commands.Option{
	Name: character.Option.Name, Description: "Who, if not your active character; the GM can name anyone",
	Suggest: suggestFrom(func(e *encounter) []string { return table.NamesOf(e.controlled()) }),
}

var errNoFight = refusal.Newf("There is no fight in this channel. The GM starts one with /combat start.")

// An encounter is this channel's fight, as one command finds it.
type encounter struct {
	*table.Fight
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
	e := &encounter{Fight: &table.Fight{Settings: c.Campaign.Settings}, rules: rules, c: c}
	found := records.Fights.Load(c.Tx, c.Channel, e.Fight)
	switch {
	case c.Has(fightOption) && int64(c.Number(fightOption, 0)) != e.ID:
		return nil, refusal.Newf("That button is out of date: its fight is over.")
	case !found:
		return nil, errNoFight
	case c.Has(stepOption) && c.Text(stepOption) != e.step():
		return nil, refusal.Newf("That button is out of date: it is now round %d, %s phase. /combat status has the present one.", e.Round, e.Phase)
	}
	_, e.Combatants = records.Combatants.LoadAll(c.Tx, c.Channel+"/", func() *table.Combatant { return &table.Combatant{State: rules.NewState()} })
	for _, combatant := range e.Combatants {
		if combatant.CharacterID != 0 {
			combatant.Character = character.Load(c, commands.Key(combatant.CharacterID))
		}
	}
	return e, nil
}

func (e *encounter) step() string { return fmt.Sprintf("%d.%s", e.Round, e.Phase) }

// key pads the id, so that combatants load in the order that they joined.
func (e *encounter) key(combatant *table.Combatant) string {
	return fmt.Sprintf("%s/%06d", e.c.Channel, combatant.ID)
}

func (e *encounter) save() {
	records.Fights.Save(e.c.Tx, e.c.Channel, e.Fight)
	for _, combatant := range e.Combatants {
		records.Combatants.Save(e.c.Tx, e.key(combatant), combatant)
	}
}

func (e *encounter) route(command string, args ...commands.Arg) commands.Route {
	return commands.To(command, append([]commands.Arg{fightOption.IsNumber(e.ID)}, args...)...)
}

// ref names a combatant in a control.
func ref(combatant *table.Combatant) string { return "#" + strconv.Itoa(combatant.ID) }

func (e *encounter) find(query string) (*table.Combatant, error) {
	digits, isRef := strings.CutPrefix(query, "#")
	id, err := strconv.Atoi(digits)
	if !isRef || err != nil {
		return e.Find(query)
	}
	if combatant := e.Combatant(id); combatant != nil {
		return combatant, nil
	}
	return nil, refusal.Newf("That combatant has left the fight.")
}

// player is who plays a combatant. It is empty for those whom the GM plays.
func (e *encounter) player(combatant *table.Combatant) table.UserID {
	if combatant.Character == nil || e.c.Campaign.IsGM(combatant.Character.Owner) {
		return ""
	}
	return combatant.Character.Owner
}

// plays reports whether a combatant is the caller's own to roll for.
func (e *encounter) plays(combatant *table.Combatant) bool {
	player := e.player(combatant)
	return player == e.c.User || (player == "" && e.c.IsGM())
}

func (e *encounter) controlled() []*table.Combatant {
	return slices.DeleteFunc(slices.Clone(e.Combatants), func(combatant *table.Combatant) bool { return !e.c.Controls(e.player(combatant)) })
}

// findControlled is find for someone that the caller may act for.
func (e *encounter) findControlled(query string) (*table.Combatant, error) {
	combatant, err := e.find(query)
	if err == nil && !e.c.Controls(e.player(combatant)) {
		return nil, refusal.Newf("%s is not your character.", combatant.Name)
	}
	return combatant, err
}

// actor returns the combatant whom the caller names, or else their active character, or else their only one.
func (e *encounter) actor() (*table.Combatant, error) {
	if e.c.Has(actorOption) {
		return e.findControlled(e.c.Text(actorOption))
	}
	active := character.Active(e.c)
	if active != nil && e.Playing(active.ID) != nil {
		return e.Playing(active.ID), nil
	}
	switch own := e.controlled(); {
	case len(own) == 0:
		return nil, refusal.Newf("You have nobody in this fight. Use /combat join.")
	case len(own) == 1 && !e.c.IsGM():
		return own[0], nil
	default:
		return nil, refusal.Newf("Say who, with character: %s.", names.Or(table.NamesOf(own)))
	}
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
