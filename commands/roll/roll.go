// Package roll is /roll.
package roll

import (
	"cmp"
	"errors"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var Family = &commands.Family{
	Name: commandName, Description: command.Description, Commands: []*commands.Command{command}, Pages: pages, Parts: parts,
	Shortcuts: []commands.Shortcut{{Label: "Roll this", Route: commands.To(commandName, attempt.WhatOption.Is("")), OnMessage: true}},
}

var command = &commands.Command{
	Name: commandName, Description: "Roll dice, a skill or a macro", Example: "/roll what:2d6+3",
	Portable: true,
	Options: slices.Concat(
		[]*commands.Option{attempt.WhatOption}, attempt.SkillOptions,
		[]*commands.Option{attempt.ActorOption, attempt.TimesOption, attempt.SecretOption, attempt.RolledOption, attempt.NoteOption,
			attempt.GameOption},
	),
	Mode: commands.Rolls, Run: run,
}

// A throw is one use of /roll.
type throw struct {
	*attempt.Request
	c    *commands.Context
	game table.Game
	// audience is who may see the result, with the caller as its owner.
	audience table.Audience
	entered  attempt.RealDice
	// sitting is nil until the roll needs it.
	sitting *sitting.Sitting
	// skill is the whole name of what was rolled, if that was one skill.
	skill string
}

// A result has a line for each roll. full and fullData are the same, with the foes' figures.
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
	if macro, isSpell := errors.AsType[attempt.SpellMacro](err); isSpell {
		others := table.Filter(c.Args, func(arg commands.Arg) bool { return arg.Name != attempt.WhatOption.Name })
		return c.Forward(commands.To(invocation.CastName, append(others, invocation.SpellOption.Is(macro.Name))...))
	}
	if err != nil {
		return commands.Reply{}, err
	}
	if route, answers := t.asAnswer(); answers {
		return c.Forward(route)
	}
	t.takePart()
	roll := t.rollSkill
	if t.Dice != nil {
		roll = t.rollDice
	}
	outcome, err := roll()
	if err := cmp.Or(t.entered.Err(), err); err != nil {
		return commands.Reply{}, err
	}
	return t.reply(outcome), nil
}

func prepare(c *commands.Context) (*throw, error) {
	request, err := attempt.Read(c)
	if err != nil {
		return nil, err
	}
	t := &throw{Request: request, c: c}
	if t.Actor != nil {
		if err := scene.Heeds(c, t.Actor); err != nil {
			return nil, err
		}
	}
	if t.game, err = request.Game(); err != nil {
		return nil, err
	}
	t.audience, err = audienceOf(c, t.Actor)
	if err != nil {
		return nil, err
	}
	t.entered, err = attempt.ReadRealDice(c)
	return t, err
}

func (t *throw) source() dice.Source { return t.entered.Or(t.c.Dice) }

func (t *throw) session() *sitting.Sitting {
	if t.sitting == nil {
		t.sitting = sitting.Load(t.c)
	}
	return t.sitting
}

// takePart notes who acted. Bare dice show that a player is at an open session, but never open one.
func (t *throw) takePart() {
	c := t.c
	if c.Campaign == nil || (t.Actor == nil && c.IsGM()) {
		return
	}
	session, roller := t.session(), partyCharacter(t.Actor)
	switch {
	case t.Actor == nil && session.Current != nil:
		if active := roster.Active(c); active != nil {
			session.Attend(active)
		}
	case roller != nil && (t.audience == table.Everyone || roller.Owner == c.User):
		c.Marks |= storage.InCharacter
		session.Act(roller)
	}
}

// remarks are what follows the result: the reason for the roll, and how its dice came.
func (t *throw) remarks() string {
	return prose.Dotted(markup.Headline(prose.Dotted(t.Macro, t.Comment), 200), t.c.Text(attempt.NoteOption), t.entered.Remark())
}

func (t *throw) text(lines []string) string {
	if len(lines) == 1 {
		return prose.Dotted(lines[0], t.remarks())
	}
	return commands.Lines(commands.Lines(lines...), t.remarks())
}

// isFoe reports whether someone's figures are the GM's secret.
func isFoe(who *table.Combatant) bool { return who != nil && who.Side != table.Party }

// partyCharacter returns the character who attends sessions and earns checks, or nil.
func partyCharacter(who *table.Combatant) *table.Character {
	if who == nil || isFoe(who) {
		return nil
	}
	return who.Character
}
