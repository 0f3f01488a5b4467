package macro

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const (
	pageName = "macros"
	pageRank = 500
)

var pages = panel.Pages(panel.Page{Name: pageName, Under: panel.More, Stays: true, Draw: drawPage})

var parts = []commands.Part{
	panel.Link(panel.More, pageRank, "Macros", pageName),
	panel.Part(panel.Roll, pageRank, func(p *panel.Panel) {
		rolls := table.Filter(attempt.UsableMacros(p.C), func(macro attempt.Macro) bool { return !macro.HoldsSpell() })
		menu := commands.Menu{Prompt: "Macro", Route: p.Route("roll", attempt.WhatOption.Is("")), Choices: table.Map(rolls, choiceOf)}
		p.SpreadMenu(p.C.AllowedChoices(menu))
	}),
}

func choiceOf(macro attempt.Macro) commands.Choice {
	return commands.Choice{Label: macro.Name, Value: macro.Name, Note: markup.Plain(spell(macro))}
}

func drawPage(p *panel.Panel) error {
	macros := attempt.OwnMacros(p.C)
	p.Card.Heading = "Macros"
	p.Say(prose.Labelled("Yours", macros.Names()))
	p.Say("A saved roll is under Roll. A spell is saved from its own page, under Cast.")
	deleting := commands.To(deleteName, nameOption.Is(""))
	p.SpreadMenu(commands.Menu{Prompt: "Delete one", Route: deleting, Choices: table.Map(macros, choiceOf)})
	asked := []string{commands.Insist(whatOption.Name), attempt.ModifierOption.Name, attempt.SecretOption.Name}
	if p.C.IsGM() {
		var shared attempt.Macros
		attempt.SharedMacros.Peek(p.C.Tx, records.Only, &shared)
		unsharing := commands.To(deleteName, sharedOption.IsSet()).Picking(nameOption.Name)
		p.SpreadMenu(commands.Menu{Prompt: "Delete one of the table's", Route: unsharing, Choices: table.Map(shared, choiceOf)})
		asked = append(asked, sharedOption.Name)
	}
	p.Offer(commands.Button{Label: "Save a roll", Route: commands.To(attempt.SaveMacroName).Asking(asked...)})
	return nil
}
