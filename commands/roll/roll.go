// Package roll is /roll, and how other commands read skills, modifiers and opponents.
package roll

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/scene"
	"lawspeaker/commands/session"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// Family is /roll.
var Family = commands.Single(&commands.Command{
	Name: "roll", Description: "Roll dice, a skill or a macro", Example: "/roll what:2d6+3",
	Options: slices.Concat(
		[]*commands.Option{WhatOption}, SkillOptions,
		[]*commands.Option{ActorOption, timesOption, secretOption, rolledOption, NoteOption, GameOption},
	),
	Mode: commands.Rolls, Run: run,
})

// A throw is one use of /roll, being worked out.
type throw struct {
	c *commands.Context
	subject
	// actor and sheet are nil if nobody's figures are involved.
	actor *table.Combatant
	sheet table.Sheet
	// game is the one whose roll it is.
	game table.Game
	// macro names the one that was used, with any comment typed after it.
	macro string
	// known is who may see the result, with the caller as its owner.
	known table.Audience
	// entered holds the faces of real dice, if any.
	entered *dice.Script
	sitting *session.Sitting
}

// A result is a line for each roll. Full and fullData are the same with the foes' figures.
type result struct {
	lines, full    []string
	data, fullData commands.Data
	next           []commands.Button
}

func (r *result) add(line, full string) {
	r.lines, r.full = append(r.lines, line), append(r.full, full)
}

func run(c *commands.Context) (commands.Reply, error) {
	t, err := prepare(c)
	if err != nil {
		return commands.Reply{}, err
	}
	t.takePart()
	roll := t.rollSkill
	if t.dice != nil {
		roll = t.rollDice
	}
	outcome, err := roll()
	if t.entered != nil && t.entered.Err() != nil {
		return commands.Reply{}, refusal.Newf("%v List every die in rolled, in order, as in rolled:17 13.", t.entered.Err())
	}
	if err != nil {
		return commands.Reply{}, err
	}
	return t.reply(outcome), nil
}

func prepare(c *commands.Context) (t *throw, err error) {
	t = &throw{c: c}
	if err = t.identify(); err != nil {
		return nil, err
	}
	if t.actor != nil {
		if err = scene.Heeds(c, t.actor); err != nil {
			return nil, err
		}
	}
	if t.game, err = GameOf(c, t.sheet != nil); err != nil {
		return nil, err
	}
	if t.known, err = audience(c, t.actor); err != nil || !c.Has(rolledOption) {
		return t, err
	}
	if c.Campaign != nil && !c.IsGM() && !c.Campaign.Settings.RealDice {
		return nil, refusal.Newf("Only the GM enters real dice here. They can allow it with /campaign settings real_dice:true.")
	}
	faces, err := dice.ParseFaces(c.Text(rolledOption))
	t.entered = dice.NewScript(faces, nil)
	return t, err
}

// identify reads what to roll, and who rolls it. Dice and numbers come first, and cost no look at a sheet.
func (t *throw) identify() (err error) {
	c := t.c
	what := c.Text(WhatOption)
	expression := plain(what)
	if expression != nil && !c.Has(ActorOption) {
		t.subject, err = ofExpression(expression)
		return err
	}
	actor, missing := findActor(c)
	if missing != nil && c.Has(ActorOption) {
		return missing
	}
	r := readerFor(c, actor, missing)
	if expression == nil && t.macro == "" {
		macro, err := findMacro(c, r)
		if err != nil {
			return err
		}
		if macro != nil {
			_, _, comment := takeApart(what)
			t.macro = prose.Dotted(macro.Name, comment)
			macro.expand(c)
			return t.identify()
		}
	}
	t.actor, t.sheet = actor, r.sheet
	t.subject, err = r.read(what)
	return err
}

func (t *throw) source() dice.Source {
	if t.entered != nil {
		return t.entered
	}
	return t.c.Dice
}

func (t *throw) session() *session.Sitting {
	if t.sitting == nil {
		t.sitting = session.Load(t.c)
	}
	return t.sitting
}

// takePart notes who acted. Bare dice show that a player is at an open session, but never open one.
func (t *throw) takePart() {
	c := t.c
	if c.Campaign == nil || (t.actor == nil && c.IsGM()) {
		return
	}
	switch sitting, roller := t.session(), partyCharacter(t.actor); {
	case t.actor == nil && sitting.Current != nil:
		if active := character.Active(c); active != nil {
			sitting.Attend(active)
		}
	case roller != nil && (t.known == table.Everyone || roller.Owner == c.User):
		c.Marks |= storage.InCharacter
		sitting.Act(roller)
	}
}

// remarks are what follows the result: the reason for the roll, and how its dice came.
func (t *throw) remarks() string {
	byHand := ""
	if t.entered != nil {
		byHand = "entered by hand"
		if left := t.entered.Left(); len(left) > 0 {
			byHand += ", " + strings.Trim(fmt.Sprint(left), "[]") + " not needed"
		}
	}
	return prose.Dotted(markup.Headline(prose.Dotted(t.macro, t.comment), 200), t.c.Text(NoteOption), byHand)
}

func (t *throw) text(lines []string) string {
	if len(lines) == 1 {
		return prose.Dotted(lines[0], t.remarks())
	}
	return commands.Lines(commands.Lines(lines...), t.remarks())
}
