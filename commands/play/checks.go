package play

import (
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/rules/prose"
)

const checksRank = 70

// checksPart leads from a character's panel to their checks, and counts those that wait.
var checksPart = panel.Part(panel.Top, checksRank, func(p *panel.Panel) {
	owner := p.Who.Character
	if owner == nil || owner.NPC || !p.C.Controls(owner.Owner) {
		return
	}
	bank := banking.Of(p.C, owner).Bank
	waiting := bank.Unspent() + bank.Ready()
	button := p.Run(prose.Dotted("Checks", prose.Optional("%d", waiting)), banking.ShowName)
	button.Main = waiting > 0
	p.Offer(button)
})
