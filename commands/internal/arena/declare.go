package arena

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
)

const DeclareName = "combat declare"

// Declaring runs another command's declaration in a scene's fight, and then calls on whoever must act next.
func Declaring(c *commands.Context, s *scene.Scene, declare func() (commands.Reply, error)) (commands.Reply, error) {
	rules, err := commands.RulesOf[table.Combat](c)
	if err != nil {
		return commands.Reply{}, err
	}
	e := &Arena{Scene: s, Rules: rules, c: c}
	awaited := e.AwaitedUsers()
	e.Stir()
	reply, err := declare()
	if err == nil && !reply.Private {
		e.CallOn(&reply, awaited)
	}
	return reply, err
}
