package checks

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/chart"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/learning"
)

// paged returns the number of the page that the command asks for, how many there are, and its choices: one menu's worth.
func (p *overview) paged() (page, pages int, shown []learning.Prospect) {
	pages = max(1, (len(p.choices)+commands.MaxChoices-1)/commands.MaxChoices)
	page = min(max(1, p.c.Number(pageOption, 1)), pages)
	return page, pages, p.choices[(page-1)*commands.MaxChoices : min(page*commands.MaxChoices, len(p.choices))]
}

// chances lists the page's choices, since a closed menu shows none of its notes.
func (p *overview) chances() string {
	page, pages, shown := p.paged()
	if len(shown) == 0 {
		return ""
	}
	var used, others []string
	for _, each := range shown {
		entry := each.Skill + " " + chart.Percent(each.Chance)
		if each.Used {
			used = append(used, entry)
		} else {
			others = append(others, entry)
		}
	}
	title := markup.Bold("Chance to gain") + prose.If(pages > 1, fmt.Sprintf(", page %d of %d", page, pages))
	return commands.Lines(title, prose.Labelled("Used in play", used), prose.Labelled("Not used", others))
}

func (p *overview) addControls(message *commands.Message) {
	page, pages, shown := p.paged()
	message.AddMenu(commands.Menu{
		Prompt: "Skills to raise", Choices: choicesOf(shown), Most: p.Spendable(),
		Route: p.route(spendName, pageOption.IsNumber(int64(page)), skillsOption.Is("")),
	})
	back := commands.Menu{Prompt: "Take back a choice", Route: p.route(spendName, removeOption.Is("")), Most: commands.MaxChoices}
	for _, skill := range p.chosenSkills() {
		back.Choices = append(back.Choices, commands.Choice{Label: "Take back " + skill, Value: skill})
	}
	message.AddMenu(back)

	add := func(shown bool, label string, route commands.Route) {
		if shown {
			isMain := len(message.Buttons) == 0 && !route.IsPage()
			message.Buttons = append(message.Buttons, commands.Button{Label: label, Route: route, Main: isMain})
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
	add(!p.Character.NPC, "Plan and aim", commands.ToPage(planPageName, roster.Ref(p.Character)))
	add(pages > 1, "More skills", p.route(banking.ShowName, pageOption.IsNumber(int64(page%pages+1))))
}

func choicesOf(prospects []learning.Prospect) (choices []commands.Choice) {
	for _, each := range prospects {
		chance := chart.Percent(each.Chance) + " to gain" + prose.If(each.Earned || len(each.Stakes) > 1, " with both checks")
		note := prose.Dotted(fmt.Sprintf("now %d", each.Level), chance, prose.If(each.Used, "used in play"))
		choices = append(choices, commands.Choice{Label: each.Skill, Value: each.Skill, Note: note})
	}
	return choices
}
