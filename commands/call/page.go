package call

import (
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// waitingRank puts a call first on a panel, since the table waits for it.
const waitingRank = 5

// calledPart offers a character the newest call in this channel that waits for them.
var calledPart = panel.Part(panel.Top, waitingRank, func(p *panel.Panel) {
	if p.Who.Character == nil || !p.Who.Character.Called {
		return
	}
	waiting := table.Filter(*Calls.Get(p.C.Tx, p.C.Channel), func(call *Call) bool { return call.waitsFor(p.Who) })
	if len(waiting) > 0 {
		call := waiting[len(waiting)-1]
		p.Say(markup.Bold("The GM calls for "+call.Title)+prose.Optional(", and for %d more.", len(waiting)-1),
			panel.Main(p.Run("Answer the call", answerName, idOption.IsNumber(call.ID))))
	}
})
