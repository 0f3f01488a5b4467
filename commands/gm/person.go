package gm

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const (
	retireName  = "character retire"
	approveName = "character approve"
)

func addApprovals(p *panel.Panel) {
	if waiting := roster.Names(roster.RosterOf(p.C, (*table.Character).Waits)); len(waiting) > 0 {
		p.Say(commands.Headed("Waiting for your approval", waiting...), panel.Main(p.Run("Review", approveName)))
	}
}

var npcsPage = panel.Page{Name: panel.NPCs, Under: panel.GM, ForGM: true, Stays: true, Draw: drawNPCs}

func drawNPCs(p *panel.Panel) error {
	p.Card.Heading = "NPCs"
	npcs := table.Filter(table.CharactersAmong(p.Scene.Everyone()), func(who *table.Combatant) bool { return who.Character.NPC })
	list := listUpTo(maxListed, npcs, func(who *table.Combatant) string { return prose.Dotted(markup.Bold(who.Name), acquaintance(who)) })
	p.Say(cmp.Or(list, "There are none yet. Only you see an NPC's figures, and the players hear of one once they have met."))
	p.SpreadMenu(menuOfPeople("Open an NPC", panel.Person, npcs, acquaintance))
	offerRetired(p, true)
	return nil
}

func acquaintance(who *table.Combatant) string {
	switch {
	case who.IsUnknown():
		return "unknown to the players"
	case who.Character != nil && who.Character.NPC:
		return "met"
	default:
		return ""
	}
}

var personPage = panel.Page{Name: panel.Person, Under: panel.GM, ForGM: true, OfOne: true, Stays: true, Draw: drawPerson}

func drawPerson(p *panel.Panel) error {
	p.Card.Heading = prose.Dotted(markup.Clean(p.Who.Name), acquaintance(p.Who))
	p.Say(figures(p, p.Who))
	p.Offer(panel.Main(p.Open("Act as them", panel.Top)), p.Open("Heal or harm", panel.Patient))
	person := p.Who.Character
	if person == nil {
		return nil
	}
	p.Offer(p.Run("Sheet", "character show"), p.Ask("Edit the sheet", roster.SetName, roster.ValueOption.Name))
	p.Offer(p.C.Allowed(roster.WithRevealButton(p.C, commands.Reply{}, person).Buttons...)...)
	return nil
}

// addOwnership comes last, being the least used.
func addOwnership(p *panel.Panel) {
	person := p.Who.Character
	if person == nil {
		return
	}
	retire := commands.Button{Label: "Retire", Route: p.Route(retireName).ReturningTo(panel.GM), Grave: true}
	if !person.NPC {
		p.Offer(p.Ask("Hand to a player", "character give"))
		p.Offer(p.C.Allowed(p.Run("Make an NPC", roster.SetName, roster.FieldOption.Is("NPC"), roster.ValueOption.Is("yes")))...)
	}
	p.Offer(p.C.Allowed(retire)...)
}

// afterCast is the rank that follows a character's own button Cast.
const afterCast = 31

// addAnySpell lets the GM cast for a foe or an NPC who has no spells on their sheet, since they may have any.
func addAnySpell(p *panel.Panel) {
	craft := table.SpellcraftOf(p.C.Game)
	if craft == nil || !p.C.IsGM() || !p.Who.ActsUnasked() || p.Who.Down() {
		return
	}
	if own, _ := craft.Spells(p.Who); len(own) == 0 {
		p.Offer(p.Ask("Cast any spell", "cast", "target", "skill", "effect", "now"))
	}
}
