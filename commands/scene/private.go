package scene

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// ReportOn is Report for one person's own business. That of a foe, or of someone hidden, is for the GM alone.
func (s *Scene) ReportOn(who *table.Combatant, account table.Account, actors ...*table.Combatant) commands.Reply {
	reply := s.Report(account, actors...)
	if who.Side == table.Party && !who.Hidden {
		return reply
	}
	full := cmp.Or(reply.Record.ForGM, reply.Record.Public)
	reply = commands.Whisper(full)
	reply.Record = &commands.Record{Public: "The GM did something in private.", Secret: full, Audience: table.OnlyGM}
	return reply
}
