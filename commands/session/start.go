package session

import (
	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
)

var startCommand = &commands.Command{
	Name: "session start", Description: "Open a session now", Example: "/session start",
	Access: commands.GMs, Mode: commands.Plays, Run: runStart,
}

func runStart(c *commands.Context) (commands.Reply, error) {
	s := load(c)
	if s.Current != nil {
		return commands.Reply{}, refusal.Newf("Session %d is already open. /session end ends it.", s.Current.Number)
	}
	s.Open()
	return commands.Say(markup.Bold(s.Notice), s.describeEnd()), nil
}
