package recap

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/records"
)

const partRank = 500

var parts = []commands.Part{
	panel.Part(panel.More, partRank, func(p *panel.Panel) {
		if hasSession(p.C) {
			p.Offer(p.Run("Recap", recapCommand.Name))
		}
	}),
	panel.Part(panel.Session, partRank, func(p *panel.Panel) {
		if hasSession(p.C) {
			p.Offer(p.Ask("Write its story", recapCommand.Name, forewordOption.Name))
		}
	}),
}

func hasSession(c *commands.Context) bool { return records.Sessions.Get(c.Tx, records.Only).Opened > 0 }
