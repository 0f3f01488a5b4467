package item

import (
	"lawspeaker/commands"
	"lawspeaker/commands/explain"
	"lawspeaker/commands/heal"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/table"
)

// ForGM keeps a reply, and its place in the log, from the players.
func ForGM(reply commands.Reply, notice string) commands.Reply {
	reply.Private, reply.Record = true, &commands.Record{Public: notice, Secret: reply.Text, Audience: table.OnlyGM}
	return reply
}

// Granted saves the scene, and tells below a preface what the GM has given someone. What a foe gets is secret.
func Granted(c *commands.Context, s *scene.Scene, taker *table.Combatant, account table.Account, preface string, secret bool) commands.Reply {
	return report(s, account, preface, secret || taker.Offstage()).With(heal.Verdicts(c, s, taker)...)
}

func report(s *scene.Scene, account table.Account, preface string, secret bool, actors ...*table.Combatant) commands.Reply {
	reply := s.Report(account, actors...)
	if secret {
		return ForGM(commands.Say(preface, explain.Teller{ForGM: true}.Account(account)), "The GM dealt with something in secret.")
	}
	reply.Text, reply.Record.Public = commands.Lines(preface, reply.Text), commands.Lines(preface, reply.Record.Public)
	return reply
}
