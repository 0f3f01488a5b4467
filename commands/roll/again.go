package roll

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

const (
	commandName = "roll"
	// maxAgainLabel keeps the line that offers a long roll again to a phone's width.
	maxAgainLabel = 60
)

// again repeats the roll for the same character, with the bot's dice. Its label is the skill's whole name, if it was one skill.
func (t *throw) again() *commands.Button {
	c := t.c
	if c.Campaign == nil {
		return nil
	}
	args := table.Filter(c.Args, func(arg commands.Arg) bool {
		return arg.Name != attempt.RolledOption.Name && arg.Name != attempt.ActorOption.Name
	})
	if t.Actor != nil {
		args = append(args, panel.RefOf(t.Actor))
	}
	label := cmp.Or(t.Macro, t.skill, markup.Headline(c.Text(attempt.WhatOption), maxAgainLabel))
	return &commands.Button{Label: label, Route: commands.To(commandName, args...)}
}
