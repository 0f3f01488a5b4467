package checks

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/table/learning"
)

// Two menus of skills leave Discord's other three rows for the menu that takes back, and the buttons.
const skillsPerPage = 2 * commands.MaxChoices

// menuOption tells apart menus that lead to the same command, as Discord requires.
var menuOption = commands.Carried("menu")

func (p *panel) addControls(message *commands.Message) {
	pages := max(1, (len(p.choices)+skillsPerPage-1)/skillsPerPage)
	page := min(p.c.Number(pageOption, 1), pages)
	p.addMenus(message, page)

	add := func(shown bool, label string, route commands.Route) {
		if shown {
			message.Buttons = append(message.Buttons, commands.Button{Label: label, Route: route, Main: len(message.Buttons) == 0})
		}
	}
	suggests, spends := len(p.data.Suggested) > 0, p.Spendable() > 0
	add(suggests, suggestAndRoll, p.rollRoute(fillOption.IsSet()))
	add(p.Bank.Ready() > 0, "Roll", p.rollRoute(askOption.IsSet()))
	add(suggests, "Suggest", p.route(suggestName))
	add(spends, "Type skills", p.route(spendName))
	add(spends && p.takesPoints() == nil, "Experience points", p.route(spendName, pointsOption.IsSet()))
	add(p.data.Unspent > 1 && len(p.CultLessons()) > 0, "Cult training", p.route(trainName))
	add(len(p.data.Chosen) > 0, "Start over", p.route(spendName, replaceOption.IsSet()))
	add(pages > 1, "More skills", p.route(showName, pageOption.IsNumber(int64(page%pages+1))))
}

func (p *panel) addMenus(message *commands.Message, page int) {
	first := (page - 1) * skillsPerPage
	for shown := range slices.Chunk(p.choices[first:min(first+skillsPerPage, len(p.choices))], commands.MaxChoices) {
		menu := commands.Menu{
			Prompt: "Skills to raise", Choices: choicesOf(shown), Most: p.Spendable(),
			Route: p.route(spendName, pageOption.IsNumber(int64(page)), menuOption.IsNumber(int64(first)), skillsOption.Is("")),
		}
		if len(p.choices) > commands.MaxChoices {
			menu.Prompt += fmt.Sprintf(": %s to %s", shown[0].Skill, shown[len(shown)-1].Skill)
		}
		message.AddMenu(menu)
		first += len(shown)
	}
	back := commands.Menu{Prompt: "Take back a choice", Route: p.route(spendName, removeOption.Is("")), Most: commands.MaxChoices}
	for _, skill := range slices.Compact(slices.Sorted(slices.Values(p.data.Chosen))) {
		back.Choices = append(back.Choices, commands.Choice{Label: "Take back " + skill, Value: skill})
	}
	message.AddMenu(back)
}

func choicesOf(prospects []learning.Prospect) []commands.Choice {
	choices := make([]commands.Choice, len(prospects))
	for i, each := range prospects {
		notes := []string{fmt.Sprintf("now %d", each.Level), percent(each.Chance) + " to gain"}
		if each.Earned || len(each.Stakes) > 1 {
			notes[1] += " with both checks"
		}
		if each.Used {
			notes = append(notes, "used this session")
		}
		choices[i] = commands.Choice{Label: each.Skill, Value: each.Skill, Note: commands.Dotted(notes...)}
	}
	return choices
}
