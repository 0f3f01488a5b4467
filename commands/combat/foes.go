package combat

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table/names"
)

var foesPage = panel.Page{Name: "foes", Under: panel.GM, ForGM: true, Draw: func(p *panel.Panel) error {
	if !p.Scene.Fighting() {
		return errNoFight
	}
	p.Card.Heading = "Add foes"
	p.Say("Pick a creature, and then say how many. For an NPC, open them under NPCs.")
	offerCreatures(p, commands.To(addCommand.Name), hiddenOption.Name, arena.SurpriseOption.Name)
	return nil
}}

// preparePage stays with the encounter that was last added to.
var preparePage = panel.Page{
	Name: "prepare", Under: panel.Fight, ForGM: true, Stays: true, Options: []*commands.Option{encounterOption},
	Draw: func(p *panel.Panel) error {
		route := commands.To(addCommand.Name)
		p.Card.Heading = "Prepare a fight"
		if saved, err := arena.FindSaved(p.C, p.C.Text(encounterOption)); p.C.Has(encounterOption) && err == nil {
			route.Args = []commands.Arg{refTo(saved)}
			p.Say("Pick another creature for "+markup.Bold(saved.Name)+", or go back to start it.", p.Open("Prepare another", "prepare"))
			offerCreatures(p, route, hiddenOption.Name, tacticOption.Name)
			p.Offer(p.Open("See or balance it", savedPageName, refTo(saved)))
			return nil
		}
		p.Say("Pick a creature, and then name the fight and say how many. The players see nothing of it.")
		offerCreatures(p, route, commands.Insist(encounterOption.Name), hiddenOption.Name)
		return nil
	},
}

// offerCreatures lists the game's creatures. Picking one asks for its usual options, and some more.
func offerCreatures(p *panel.Panel, route commands.Route, more ...string) {
	usual := append([]string{countOption.Name, nameOption.Name, skillOption.Name}, more...)
	p.SpreadMenu(commands.Menu{
		Prompt: "Creature", Route: route.Asking(usual...).Picking(creatureOption.Name),
		Choices: commands.ChoicesOf(names.Distinct(p.C.Game.Creatures())),
	})
	if p.Scene.Fighting() || len(route.Args) > 0 {
		p.Offer(commands.Button{Label: "With its own arms or figures", Route: route.Asking()})
	}
}
