package combat

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/rules/table"
)

var nextCommand = &commands.Command{
	Name: arena.NextName, Description: "Resolve this phase for everyone, and move on", Example: "/combat next",
	Options: []*commands.Option{arena.RoundOption, arena.FightOption, arena.StepOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.With(load, (*encounter).runNext),
}

func (e *encounter) runNext() (commands.Reply, error) {
	r := e.resolve(&resolution{WholeRound: e.c.Flag(arena.RoundOption, false)})
	reply := e.recount(r, e.advance(r), true)
	reply.Data = e.data(table.InSight(e.Combatants))
	e.CallOn(&reply, nil)
	return reply, nil
}
