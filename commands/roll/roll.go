// Package roll is /roll, and how other commands read skills, modifiers and opponents.
package roll

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/commands/markup"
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
		[]*commands.Option{attempt.WhatOption}, attempt.SkillOptions,
		[]*commands.Option{attempt.ActorOption, attempt.TimesOption, attempt.SecretOption, rolledOption, attempt.NoteOption, attempt.GameOption},
	),
	Mode: commands.Rolls, Run: run,
})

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
	if t.Dice != nil {
		roll = t.rollDice
	}
	outcome, err := roll()
	if t.Entered != nil && t.Entered.Err() != nil {
		return commands.Reply{}, refusal.Newf("%v List every die in rolled, in order, as in rolled:17 13.", t.Entered.Err())
	}
	if err != nil {
		return commands.Reply{}, err
	}
	return t.reply(outcome), nil
}

func prepare(c *commands.Context) (t *throw, err error) {
	t = &throw{Throw: attempt.Begin(c), c: c}
	if err = t.Identify(); err != nil {
		return nil, err
	}
	if t.Actor != nil {
		if err = scene.Heeds(c, t.Actor); err != nil {
			return nil, err
		}
	}
	if t.Game, err = attempt.GameOf(c, t.Sheet != nil); err != nil {
		return nil, err
	}
	if t.Known, err = audience(c, t.Actor); err != nil || !c.Has(rolledOption) {
		return t, err
	}
	if c.Campaign != nil && !c.IsGM() && !c.Campaign.Settings.RealDice {
		return nil, refusal.Newf("Only the GM enters real dice here. They can allow it with /campaign settings real_dice:true.")
	}
	faces, err := dice.ParseFaces(c.Text(rolledOption))
	t.Entered = dice.NewScript(faces, nil)
	return t, err
}

func (t *throw) source() dice.Source {
	if t.Entered != nil {
		return t.Entered
	}
	return t.c.Dice
}

func (t *throw) session() *sitting.Sitting {
	if t.Sitting == nil {
		t.Sitting = sitting.Load(t.c)
	}
	return t.Sitting
}

// takePart notes who acted. Bare dice show that a player is at an open session, but never open one.
func (t *throw) takePart() {
	c := t.c
	if c.Campaign == nil || (t.Actor == nil && c.IsGM()) {
		return
	}
	switch sitting, roller := t.session(), partyCharacter(t.Actor); {
	case t.Actor == nil && sitting.Current != nil:
		if active := roster.Active(c); active != nil {
			sitting.Attend(active)
		}
	case roller != nil && (t.Known == table.Everyone || roller.Owner == c.User):
		c.Marks |= storage.InCharacter
		sitting.Act(roller)
	}
}

// remarks are what follows the result: the reason for the roll, and how its dice came.
func (t *throw) remarks() string {
	byHand := ""
	if t.Entered != nil {
		byHand = "entered by hand"
		if left := t.Entered.Left(); len(left) > 0 {
			byHand += ", " + strings.Trim(fmt.Sprint(left), "[]") + " not needed"
		}
	}
	return prose.Dotted(markup.Headline(prose.Dotted(t.Macro, t.Comment), 200), t.c.Text(attempt.NoteOption), byHand)
}

func (t *throw) text(lines []string) string {
	if len(lines) == 1 {
		return prose.Dotted(lines[0], t.remarks())
	}
	return commands.Lines(commands.Lines(lines...), t.remarks())
}

// A throw is one use of /roll.
type throw struct {
	*attempt.Throw
	c *commands.Context
}
