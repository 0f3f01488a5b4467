package play

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
)

const againRank = 15

var againPart = panel.Part(panel.Top, againRank, func(p *panel.Panel) {
	recent := p.Recent()
	if len(recent) == 0 || !p.C.Allows(recent[0].Route) {
		return
	}
	p.Say("Last: "+markup.Clean(recent[0].Label), commands.Button{Label: "Again", Route: recent[0].Route})
})
