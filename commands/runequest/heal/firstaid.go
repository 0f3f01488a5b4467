package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// firstAidRank puts First Aid after the spells.
const firstAidRank = 40

var firstAidPart = panel.Part(panel.Aid, firstAidRank, func(p *panel.Panel) {
	skill := p.Who.Sheet().Ability("First Aid")
	chance := panel.Chance(func(source dice.Source) table.Roll { return core.Roll(skill, nil, source) })
	menu := commands.Menu{Prompt: "Give First Aid", Route: p.Route(aidCommand.Name, aidedOption.Is(""))}
	menu.Choices = table.Map(p.Patients(), func(who *table.Combatant) commands.Choice {
		return commands.Choice{Label: who.Name, Value: panel.RefOf(who).Value, Note: chance + " to succeed"}
	})
	p.AddMenu(p.C.AllowedChoices(menu))
})
