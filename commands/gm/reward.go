package gm

import (
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const awardName = "checks award"

// mostChecksOffered is the last choice in the menu of checks for the whole party.
const mostChecksOffered = 5

// rewardPage gets further buttons from the game.
var rewardPage = panel.Page{Name: panel.Reward, Under: panel.GM, ForGM: true, Stays: true, Draw: drawReward}

func drawReward(p *panel.Panel) error {
	p.Card.Heading = "Reward"
	p.Say("Roll treasure and then press who gets it, or give something outright.")
	tables, _ := table.TablesOf(p.C.Game, p.C.Homebrew).Names()
	roll := commands.To(loot.TableName).Picking("name")
	p.SpreadMenu(commands.Menu{Prompt: "Roll on a table", Route: roll, Choices: commands.ChoicesOf(tables)})
	if len(p.Scene.Party()) > 0 {
		p.AddMenu(checksForAll())
	}
	if len(tables) > 0 {
		p.Offer(p.Ask("Several rolls, or in secret", loot.TableName, commands.Insist("name"), "times", "secret", loot.SeemsOption.Name))
	}
	p.Offer(p.Ask("Checks", awardName, commands.Insist(roster.Option.Name), "count", "skill", "kind"))
	*p.Message = loot.Known(p.C).Annotate(commands.Reply{Message: *p.Message}).Message
	return nil
}

func checksForAll() commands.Menu {
	route := commands.To(awardName, commands.Arg{Name: "party", Value: "true"}).Picking("count")
	menu := commands.Menu{Prompt: "Checks for the whole party", Route: route}
	for count := 1; count <= mostChecksOffered; count++ {
		menu.Choices = append(menu.Choices, commands.Choice{Label: prose.Count(count, "check") + " each", Value: strconv.Itoa(count)})
	}
	return menu
}
