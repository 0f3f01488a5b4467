package combat

import (
	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

const nextName = "combat next"

var roundOption = &commands.Option{Name: "round", Description: "Resolve the whole of the round, not only this phase", Type: commands.Flag}

var nextCommand = &commands.Command{
	Name: nextName, Description: "Resolve this phase for everyone, and move on", Example: "/combat next",
	Options: []*commands.Option{roundOption, fightOption, stepOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.With(load, (*encounter).runNext),
}

func (e *encounter) runNext() (commands.Reply, error) {
	r := e.resolve(&resolution{WholeRound: e.c.Flag(roundOption, false)})
	reply := e.recount(r, e.advance(r), true)
	reply.Data = e.data(table.InSight(e.Combatants))
	e.callOn(&reply, nil)
	return reply, nil
}
