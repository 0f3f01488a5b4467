package campaign

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A dial is a setting as the panel shows it, whether every game has it or only this one.
type dial struct {
	name, description, value string
	// choices are none for a number, which option then asks for.
	choices []string
	option  *commands.Option
}

func (d dial) label() string { return (&commands.Option{Name: d.name}).Label() }

func dialsOf(c *commands.Context) (dials []dial) {
	for _, each := range settings {
		if !each.appliesTo(c.Game) {
			continue
		}
		option := each.option
		shared := dial{name: option.Name, description: option.Description, value: each.show(&c.Campaign.Settings), option: option}
		if option.Type == commands.Flag {
			shared.choices = []string{onOrOff(false), onOrOff(true)}
		}
		dials = append(dials, shared)
	}
	for _, own := range c.Game.Features().Settings {
		dials = append(dials, dial{name: own.Name, description: own.Description, value: own.In(c.Homebrew), choices: own.Choices})
	}
	return dials
}

var settingsPage = panel.Page{Name: panel.Settings, Under: panel.GM, ForGM: true, Stays: true, Draw: drawSettings}

func drawSettings(p *panel.Panel) error {
	c := p.C
	p.Card.Heading = prose.Dotted(markup.Clean(c.Campaign.Name), "settings")
	menu := commands.Menu{Prompt: "Change a setting", Route: p.PageRoute(settingPage.Name).Picking(settingOption.Name)}
	var values []string
	for _, each := range dialsOf(c) {
		values = append(values, each.label()+": "+markup.Bold(each.value))
		menu.Choices = append(menu.Choices, commands.Choice{Label: each.label(), Value: each.name, Note: each.description})
	}
	p.Say(prose.Dotted(c.Game.Title(), "run by "+markup.Users(c.Campaign.GMs)))
	p.Say(prose.Dotted(values...))
	p.SpreadMenu(menu)
	p.Offer(p.Ask("Rename", settingsCommand.Name, commands.Insist(renameOption.Name)), p.Ask("GMs", gmCommand.Name))
	return nil
}

// offerUpkeep comes after what a game adds to the settings.
func offerUpkeep(p *panel.Panel) {
	remove := p.Run("Delete the campaign", "campaign delete")
	remove.Grave = true
	p.Offer(p.Run("Homebrew", "campaign homebrew"), p.Ask("Add homebrew", "campaign homebrew", commands.Insist("file")))
	p.Offer(p.Run("Export", "campaign export"), remove)
}

var settingPage = panel.Page{
	Name: "setting", Under: panel.Settings, ForGM: true, Options: []*commands.Option{settingOption}, Draw: drawSetting,
}

func drawSetting(p *panel.Panel) error {
	dials := dialsOf(p.C)
	chosen, err := names.Pick("setting", p.C.Text(settingOption), dials, prose.Each(dials, func(each dial) string { return each.name }))
	if err != nil {
		return err
	}
	change := commands.To(settingsCommand.Name).ReturningTo(panel.Settings)
	if chosen.choices == nil {
		field := p.C.FieldFor(chosen.option)
		field.Required = true
		p.Form = &commands.Form{Title: chosen.label(), Route: change, Fields: []commands.FormField{field}}
		return nil
	}
	p.Card.Heading = chosen.label() + " is " + chosen.value
	p.Say(chosen.description + ".")
	change.Args = []commands.Arg{settingOption.Is(chosen.name)}
	others := table.Filter(chosen.choices, func(choice string) bool { return choice != chosen.value })
	if len(others) > 1 {
		p.SpreadMenu(commands.Menu{Prompt: "Change it to", Route: change.Picking(valueOption.Name), Choices: commands.ChoicesOf(others)})
		return nil
	}
	for _, other := range others {
		change.Args = append(change.Args, valueOption.Is(other))
		p.Offer(commands.Button{Label: "Switch to " + other, Route: change, Main: true})
	}
	return nil
}
