package checks

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const planPageName = "plan"

var planPage = panel.Page{Name: planPageName, Under: panel.Top, Stays: true, Draw: drawPlan}

func drawPlan(p *panel.Panel) error {
	h, err := open(p.C)
	if err != nil {
		return err
	}
	p.Card.Heading = prose.Dotted(markup.Clean(h.Name()), "plan for checks")
	p.Say(h.describePlan())
	plan := h.Bank.Plan
	menu := commands.Menu{Prompt: "A title to aim at", Route: h.route(planName, aimOption.Is(""))}
	for _, title := range h.aims() {
		if skills := h.c.Game.Features().Careers.Toward(h.Sheet, title.Name); len(skills) > 0 {
			note := markup.Headline(prose.Labelled("Raises", skills), maxNote)
			choice := commands.Choice{Label: title.Name, Value: title.Name, Note: note, Chosen: title.Name == plan.Aim}
			menu.Choices = append(menu.Choices, choice)
		}
	}
	p.AddMenu(menu)
	p.Offer(p.Ask("List skills", planName, commands.Insist(prioritiesOption.Name), autoOption.Name, planFillOption.Name))
	if !plan.Fill || !plan.AtOnce {
		p.Offer(p.Run("Always suggest and roll", planName, planFillOption.IsSet(), autoOption.IsSet()))
	}
	if plan.Aim != "" {
		p.Offer(p.Run("Drop the aim", planName, aimOption.Is(table.None)))
	}
	if plan.Exists() {
		p.Offer(p.Run("Drop the plan", planName, prioritiesOption.Is(table.None)))
	}
	return nil
}

// maxNote is Discord's limit on the note of a menu's choice.
const maxNote = 100
