package attempt

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// A Throw is what a command asks to roll, being worked out.
type Throw struct {
	c *commands.Context
	subject
	// actor and sheet are nil if nobody's figures are involved.
	Actor *table.Combatant
	Sheet table.Sheet
	// game is the one whose roll it is.
	Game table.Game
	// macro names the one that was used, with any comment typed after it.
	Macro string
	// known is who may see the result, with the caller as its owner.
	Known table.Audience
	// entered holds the faces of real dice, if any.
	Entered *dice.Script
	Sitting *sitting.Sitting
}

// Identify reads what to roll, and who rolls it. Dice and numbers come first, and cost no look at a sheet.
func (t *Throw) Identify() (err error) {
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
	if expression == nil && t.Macro == "" {
		macro, err := findMacro(c, r)
		if err != nil {
			return err
		}
		if macro != nil {
			_, _, comment := takeApart(what)
			t.Macro = prose.Dotted(macro.Name, comment)
			macro.expand(c)
			return t.Identify()
		}
	}
	t.Actor, t.Sheet = actor, r.sheet
	t.subject, err = r.read(what)
	return err
}

// Begin returns a command's throw, with nothing read yet.
func Begin(c *commands.Context) *Throw { return &Throw{c: c} }
