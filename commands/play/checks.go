package play

import (
	"lawspeaker/commands"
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

// trainPart is for a game in which a check can go to teaching, or to being taught.
var trainPart = panel.Part(panel.More, checksRank, func(p *panel.Panel) {
	owner := p.Who.Character
	if p.C.Game.Features().Schooling == nil || owner == nil || owner.NPC || !p.C.Controls(owner.Owner) {
		return
	}
	if banking.Of(p.C, owner).Bank.Unspent() > 0 {
		p.Explain(p.Ask("Train", "checks train", commands.Insist("skill"), "student"))
	}
})
