package combat

import (
	"lawspeaker/commands"
)

const nextName = "combat next"

var nextCommand = &commands.Command{
	Name: nextName, Description: "Resolve this phase for everyone, and move on", Example: "/combat next",
	Options: []*commands.Option{fightOption, stepOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: runNext,
}

func runNext(c *commands.Context) (commands.Reply, error) {
	e, err := load(c)
	if err != nil {
		return commands.Reply{}, err
	}
	blows := e.rules.Next(e.Fight, c.Dice)
	e.Save()
	reply := e.recount(blows, e.heading())
	reply.Data = e.data()
	e.callOn(&reply, nil)
	return reply, nil
}
