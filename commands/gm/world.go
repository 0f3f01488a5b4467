package gm

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

// worldPage gets most of its buttons from the game.
var worldPage = panel.Page{Name: panel.World, Under: panel.GM, ForGM: true, Stays: true, Draw: func(p *panel.Panel) error {
	p.Card.Heading = prose.Dotted(markup.Clean(p.C.Campaign.Name), "more")
	p.Offer(
		p.Ask("Roll dice", "roll", attempt.SecretOption.Name, attempt.NoteOption.Name), p.Ask("Look up a rule", "rule", "what"),
		p.Ask("Strike an earned check", "checks strike", commands.Insist(roster.Option.Name)),
	)
	return nil
}}

var familyOption = &commands.Option{Name: "family", Internal: true}

// commandsPage reaches whatever has no button of its own.
var commandsPage = panel.Page{
	Name: "any", Under: panel.World, ForGM: true, Options: []*commands.Option{familyOption}, Draw: drawCommands,
}

func drawCommands(p *panel.Panel) error {
	p.Card.Heading = "Any command"
	menu := commands.Menu{Prompt: "Which kind", Route: commands.ToPage("any").Picking(familyOption.Name)}
	catalog := p.C.Catalog.For([]string{p.C.Game.ID()})
	for _, family := range catalog.Families {
		if family.Name == commands.PlayName {
			continue
		}
		choice := commands.Choice{Label: prose.Capital(family.Name), Value: family.Name, Note: family.Description}
		menu.Choices = append(menu.Choices, choice)
		if family.Name == p.C.Text(familyOption) {
			offerCommands(p, catalog, family)
		}
	}
	p.SpreadMenu(menu)
	return nil
}

func offerCommands(p *panel.Panel, catalog *commands.Catalog, family *commands.Family) {
	p.Card.Heading = "/" + family.Name
	var lines []string
	for _, command := range family.Commands {
		label := prose.Capital(cmp.Or(command.Subcommand(), command.Name))
		button := p.Ask(label, command.Name)
		asks := len(catalog.Offered(command)) > 0
		if !asks {
			button = p.Run(label, command.Name)
		}
		if asks || p.C.Allows(button.Route) {
			lines = append(lines, prose.Dotted(markup.Bold(label), command.Description))
			p.Offer(button)
		}
	}
	p.Say(commands.Lines(lines...))
}
