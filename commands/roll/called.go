package roll

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/table"
)

// asAnswer returns the route that answers a call, if this is a plain roll of what one waits for.
func (t *throw) asAnswer() (route commands.Route, answers bool) {
	c, roller := t.c, partyCharacter(t.Actor)
	if roller == nil || !roller.Called || t.Dice != nil {
		return route, false
	}
	plain := []string{attempt.WhatOption.Name, attempt.ActorOption.Name, attempt.RolledOption.Name, attempt.NoteOption.Name}
	if slices.ContainsFunc(c.Args, func(arg commands.Arg) bool { return !slices.Contains(plain, arg.Name) }) {
		return route, false
	}
	args := table.Filter(c.Args, func(arg commands.Arg) bool { return arg.Name != attempt.ActorOption.Name })
	route = commands.To("call answer", append(args, roster.Ref(roller))...)
	return route, c.Allows(route)
}
