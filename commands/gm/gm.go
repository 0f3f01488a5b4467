// Package gm is the GM's part of /play: the first steps, the party and the NPCs, calls for rolls, healing, time and rewards.
// Fights, sessions, settings and undo add their own pages.
package gm

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

var Family = &commands.Family{
	Name: commands.PlayName,
	Pages: panel.Pages(
		callPage, partyPage, comparePage, npcsPage, personPage, healPage, patientPage, timePage, rewardPage, worldPage, commandsPage,
	),
	Parts: []commands.Part{
		panel.Part(panel.GM, 1, addFirstSteps),
		panel.Part(panel.GM, 20, addAftermath),
		panel.Part(panel.GM, 30, addApprovals),
		panel.Part(panel.GM, 90, addGlance),
		linkForParty(100, "Call a roll", callPage),
		linkForParty(120, "Heal", healPage),
		linkForParty(130, "Reward", rewardPage),
		panel.Link(panel.GM, 140, "Time", timePage.Name),
		panel.Link(panel.GM, 150, "NPCs", npcsPage.Name),
		panel.Link(panel.GM, lastRank, "More", worldPage.Name),
		panel.Part(panel.Person, lastRank, addOwnership),
		panel.Link(panel.World, lastRank, "Any command", commandsPage.Name),
		panel.Part(panel.Top, afterCast, addAnySpell),
		panel.Part(panel.Top, lastRank+1, addWayBack),
	},
}

// lastRank puts a button after those that other families add.
const lastRank = 1000

// linkForParty is a button of the top page that is of no use until there is a party.
func linkForParty(rank int, label string, to panel.Page) commands.Part {
	return panel.Part(panel.GM, rank, func(p *panel.Panel) {
		if hasParty(p.C) {
			p.Offer(p.Open(label, to.Name))
		}
	})
}

func hasParty(c *commands.Context) bool {
	return len(roster.RosterOf(c, func(each *table.Character) bool { return !each.NPC })) > 0
}

// addWayBack leads a GM from the panel of someone whom they play to their own.
func addWayBack(p *panel.Panel) {
	if p.C.IsGM() {
		p.Offer(p.Open("GM panel", panel.GM))
	}
}

// menuOfPeople opens a page about one of some characters.
func menuOfPeople(prompt, page string, people []*table.Combatant, note func(*table.Combatant) string) commands.Menu {
	menu := commands.Menu{Prompt: prompt, Route: commands.ToPage(page).Picking(scene.ActorOption.Name)}
	for _, who := range people {
		menu.Choices = append(menu.Choices, commands.Choice{Label: who.Name, Value: scene.Ref(who), Note: markup.Plain(note(who))})
	}
	return menu
}
