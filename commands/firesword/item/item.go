// Package item is /item: the magic items of Fire and Sword, from whatever source.
package item

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/stash"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// Family is /item.
var Family = &commands.Family{
	Name: "item", Description: "Use, give, sell or drop a magic item",
	Kinds:    []storage.Stored{stash.Hoard},
	Commands: []*commands.Command{showCommand, useCommand, giveCommand, takeCommand, sellCommand, dropCommand, grantCommand},
}

var (
	itemOption = &commands.Option{
		Name: "item", Description: "Which item", Required: true,
		Suggest: scene.Suggesting(func(a *act) []string { return a.Sheet.ItemNames() }),
	}
	countOption = &commands.Option{
		Name: "count", Description: "How many doses, if not one", Type: commands.Number, Min: 1, Max: table.MaxLevel,
	}
)

type act = scene.Act[*sheet.Sheet]

// findItem returns the place on the sheet of the item that itemOption names.
func findItem(a *act) (int, error) {
	all := a.Sheet.ItemNames()
	name, err := names.Match("item of "+a.Who.Name+"'s", a.Text(itemOption), all, a.Sheet.Goods.Names())
	switch {
	case err == nil && !slices.Contains(all, name):
		return 0, refusal.Newf(
			"%s is a plain belonging: what it does, if anything, is for the GM to say. /purse gives, sells and drops those.", name)
	case len(all) == 0:
		return 0, refusal.Newf("%s has no magic items.", a.Who.Name)
	default:
		return slices.Index(all, name), err
	}
}

// report tells the act. Whoever is handed something sees it, wherever the giver is.
func report(a *act) commands.Reply {
	privacy := scene.Witnessed
	if a.Has(toOption) && !a.Who.Hidden {
		privacy = scene.Open
	}
	reply := a.Report(privacy)
	if scene.ShowsSheet(reply, a.Who) {
		reply.Data = dataOf(a)
	}
	return reply
}
