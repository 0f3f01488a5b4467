package combat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/tactics"
)

const (
	savedPageName     = "saved"
	savedNotePageName = "brief"
)

var shownOption = &commands.Option{
	Name: arena.SavedOption.Name, Description: "Which one; leave it out to see them all", Max: names.MaxLength, Suggest: suggestSaved,
}

var showSavedCommand = &commands.Command{
	Name: "encounter show", Description: "See a saved encounter, without starting it", Example: "/encounter show",
	Options: []*commands.Option{shownOption}, Access: commands.GMs, Run: savedPage.Show,
}

var savedPage = panel.Page{
	Name: savedPageName, Under: panel.Fight, ForGM: true, Stays: true, Options: []*commands.Option{shownOption},
	Draw: func(p *panel.Panel) error {
		if !p.C.Has(shownOption) {
			drawAllSaved(p)
			return nil
		}
		saved, err := arena.FindSaved(p.C, p.C.Text(shownOption))
		if err != nil {
			return err
		}
		return drawSaved(p, saved)
	},
}

// savedNotePage is a form that begins with what the encounter has now.
var savedNotePage = panel.Page{
	Name: savedNotePageName, ForGM: true, Options: []*commands.Option{shownOption},
	Draw: func(p *panel.Panel) error {
		saved, err := arena.FindSaved(p.C, p.C.Text(shownOption))
		if err != nil {
			return err
		}
		note, planned := p.C.FieldFor(savedNoteOption), p.C.FieldFor(lootOption)
		note.Value, planned.Value = saved.Note, strings.Join(saved.Loot, ", ")
		route := commands.To(editSavedCommand.Name, refTo(saved)).ReturningTo(savedPageName)
		p.Form = &commands.Form{Title: "Note and loot", Route: route, Fields: []commands.FormField{note, planned}}
		return nil
	},
}

func refTo(saved *arena.SavedEncounter) commands.Arg {
	return arena.SavedOption.Is(arena.SavedRef(saved.Name))
}

func viewButton(saved *arena.SavedEncounter) commands.Button {
	return commands.Button{Label: "View", Route: commands.ToPage(savedPageName, refTo(saved))}
}

func linkToSaved(p *panel.Panel) {
	if len(arena.SavedNames(p.C)) > 0 {
		p.Offer(p.Open("Encounters", savedPageName))
	}
}

type savedListData struct {
	Encounters []string `json:"encounters"`
}

func drawAllSaved(p *panel.Panel) {
	known := slices.Sorted(slices.Values(arena.SavedNames(p.C)))
	p.Card.Heading = "Encounters"
	p.Say(cmp.Or(markup.Clean(prose.Dotted(known...)), "No encounter is saved."))
	p.Card.SmallPrint = fmt.Sprintf("A campaign keeps %d. The players see nothing of them.", maxSaved)
	p.SpreadMenu(commands.Menu{
		Prompt: "See, change or balance", Route: p.PageRoute(savedPageName).Picking(shownOption.Name), Choices: commands.ChoicesOf(known),
	})
	p.Offer(p.Open("Prepare a fight", preparePage.Name))
	if len(npcNames(p.C)) > 0 {
		p.Offer(p.Ask("Prepare one with NPCs", editSavedCommand.Name, npcField))
	}
	p.Data = commands.DataOf(savedListData{Encounters: append([]string{}, known...)})
}

var npcField = commands.Insist(npcOption.Name)

type savedData struct {
	Name    string   `json:"name"`
	Members []string `json:"members"`
	Note    string   `json:"note"`
	Loot    []string `json:"loot"`
}

func drawSaved(p *panel.Panel, saved *arena.SavedEncounter) error {
	e, err := open(p.C)
	if err != nil {
		return err
	}
	if err := e.layOut(saved); err != nil {
		return err
	}
	p.Card.Heading = markup.Clean(saved.Name)
	p.Say(markup.CleanLines(saved.Note))
	var choices []commands.Choice
	for _, alike := range e.alike() {
		p.Say(markup.Bold(nameOfAlike(alike)) + e.describeSaved(alike[0]))
		choices = append(choices, commands.Choice{Label: nameOfAlike(alike), Value: refOfAlike(alike)})
	}
	p.Say(prose.If(len(choices) == 0, "Nobody is in it yet."))
	p.Say(describeLoot(p.C, saved.Loot))
	p.Card.SmallPrint = describeSetting(saved)
	p.Data = commands.DataOf(savedData{
		Name: saved.Name, Members: append([]string{}, e.Names()...), Note: saved.Note, Loot: append([]string{}, saved.Loot...),
	})
	offerChanges(p, saved, choices)
	e.offerDeeds(p, saved)
	return nil
}

func offerChanges(p *panel.Panel, saved *arena.SavedEncounter, members []commands.Choice) {
	change := func(prompt string, options ...*commands.Option) {
		asked := prose.Each(options, func(option *commands.Option) string { return option.Name })
		route := commands.To(arena.SetSavedName, refTo(saved)).Asking(asked...).Picking(memberOption.Name)
		p.AddMenu(commands.Menu{Prompt: prompt, Route: route, Choices: members})
	}
	change("Change number, skill, tactic or place", numberOption, prowessOption, tacticOption, rankOption, distanceOption)
	change("Hide, mount or change a figure", hiddenOption, mountOption, fieldOption, valueOption)
}

func (e *encounter) offerDeeds(p *panel.Panel, saved *arena.SavedEncounter) {
	ref, named := refTo(saved), savedOption.Is(arena.SavedRef(saved.Name))
	ask := func(label, command string, options ...string) commands.Button {
		return commands.Button{Label: label, Route: commands.To(command, ref).Asking(options...)}
	}
	start := commands.Button{Label: "Start", Route: commands.To(loadName, named, partyOption.IsSet()).ReturningTo(panel.GM), Main: true}
	p.Offer(p.C.Allowed(start)...)
	if len(arena.Creatures(e.Combatants)) > 0 && len(p.Scene.Party()) > 0 {
		p.Offer(ask("Balance", arena.BalanceName, "chance", "by"))
	}
	if len(table.OnSide(e.Combatants, table.Foes)) > 0 && len(p.Scene.Party()) > 0 {
		p.Offer(p.Run("Forecast", arena.ForecastName, ref))
	}
	p.Offer(p.Open("Add creatures", preparePage.Name, ref))
	if len(npcNames(p.C)) > len(table.CharactersAmong(e.Combatants)) {
		p.Offer(ask("Add NPCs", editSavedCommand.Name, npcField))
	}
	forget := commands.To(loadName, named, forgetOption.IsSet()).ReturningTo(savedPageName)
	p.Offer(
		p.Open("Note and loot", savedNotePageName, ref), ask("Copy", copySavedCommand.Name),
		ask("Rename", editSavedCommand.Name, commands.Insist(newNameOption.Name)),
		commands.Button{Label: "Delete", Route: forget, Grave: true}, p.Open("All encounters", savedPageName),
	)
}

// alike sorts the members into those of whom the same can be said, in their order.
func (e *encounter) alike() (all [][]*table.Combatant) {
	places := map[string]int{}
	for _, member := range e.Combatants {
		key := arena.KindOf(member) + e.describeSaved(member)
		if _, met := places[key]; !met {
			places[key], all = len(all), append(all, nil)
		}
		all[places[key]] = append(all[places[key]], member)
	}
	return all
}

func refOfAlike(alike []*table.Combatant) string { return fmt.Sprint("#", alike[0].ID) }

func nameOfAlike(alike []*table.Combatant) string {
	if len(alike) == 1 {
		return alike[0].Name
	}
	return prose.Times(len(alike), arena.KindOf(alike[0]))
}

// describeSaved follows a member's name.
func (e *encounter) describeSaved(member *table.Combatant) string {
	standing := prose.Dotted(prose.If(member.Character != nil, "NPC"), prose.If(member.Side == table.Party, "with the party"),
		prose.If(member.Hidden, "hidden"), whereabouts(member), e.describeOrder(member.Order), quoted(member.Note))
	mind := tactics.New(e.Rules, e.Fight)
	return markup.CleanLines(commands.Lines(
		" · "+prose.Dotted(string(mind.TacticOf(member)), standing),
		prose.Dotted(e.Rules.Figures(member)...),
		prose.Labelled("Uses", mind.Uses(member)),
	))
}

func describeLoot(c *commands.Context, lines []string) string {
	described := prose.Each(lines, func(line string) string {
		plan, err := loot.ReadPlan(c, line)
		return line + prose.If(err == nil && plan.Table != "", " (rolled on that table)") + prose.If(plan.Row.Item != "", " (the item)")
	})
	return markup.Clean(prose.Labelled("Loot", described))
}

func describeSetting(saved *arena.SavedEncounter) string {
	parts := []string{prose.If(saved.Legendary, "On the legendary plane")}
	for _, side := range arena.Sides {
		parts = append(parts, prose.Optional(prose.Capital(string(side))+": %s", string(saved.Surprised[side])))
	}
	return prose.Dotted(parts...)
}
