package play

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
)

const againRank = 15

var againPart = panel.Part(panel.Top, againRank, func(p *panel.Panel) {
	recent := p.Recent()
	if len(recent) == 0 || isStillToCome(p, recent[0]) || !p.C.Allows(recent[0].Route) {
		return
	}
	p.Say("Last: "+markup.Clean(recent[0].Label), commands.Button{Label: "Again", Route: recent[0].Route})
})

// isStillToCome is true of a spell that has been declared, which the page shows as the character's order.
func isStillToCome(p *panel.Panel, again commands.Button) bool {
	return again.Route.Command == invocation.CastName && (p.Who.Casting != nil || p.Who.Order.Spell != nil)
}
