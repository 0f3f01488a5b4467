package loot

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/table"
)

// Granted saves the scene, and tells what the GM has given someone.
func Granted(c *commands.Context, s *scene.Scene, taker *table.Combatant, account table.Account) commands.Reply {
	return s.Tell(taker, scene.Personal, account).With(ward.Verdicts(c, s, taker)...)
}

func Report(s *scene.Scene, account table.Account, preface string, secret bool, actors ...*table.Combatant) commands.Reply {
	reply := s.Report(account, actors...)
	if secret {
		return commands.Say(preface, explain.Teller{ForGM: true}.Account(account)).OnlyForGM("The GM dealt with something in secret.")
	}
	reply.Text, reply.Record.Public = commands.Lines(preface, reply.Text), commands.Lines(preface, reply.Record.Public)
	return reply
}
