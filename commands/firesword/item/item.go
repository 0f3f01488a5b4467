// Package item is /item: the magic items of Fire and Sword, from whatever source.
package item

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/stash"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

var Family = &commands.Family{
	Name: "item", Description: "Use, give, sell or drop a magic item",
	Kinds:    []storage.Stored{stash.Hoard},
	Commands: []*commands.Command{showCommand, useCommand, giveCommand, takeCommand, sellCommand, dropCommand, grantCommand},
}

var (
	itemOption = option.Required(option.Suggested("item", "Which item",
		scene.Suggesting(func(a *act) []string { return a.Sheet.ItemNames() })))
	countOption = option.Number("count", "How many doses, if not one", 1, table.MaxLevel)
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

// maxExplained is how many items a list has room to give their summaries.
const maxExplained = 15

var showCommand = &commands.Command{
	Name: "item show", Description: "List your magic items, and what each does", Example: "/item show",
	Options: []*commands.Option{scene.ActorOption}, Access: commands.Players, Mode: commands.Reads, Run: scene.Acting(runShow),
}

type itemsData struct {
	Items  []itemData `json:"items"`
	Silver int        `json:"silver"`
}

type itemData struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	Value int    `json:"value"`
}

func dataOf(a *act) commands.Data {
	data := itemsData{Items: []itemData{}, Silver: a.Sheet.Silver}
	for _, item := range a.Sheet.Items {
		data.Items = append(data.Items, itemData{Name: strings.ToLower(item.Name), Count: max(1, item.Count), Value: item.Value})
	}
	return commands.DataOf(data)
}

func runShow(a *act) (commands.Reply, error) {
	lines := []string{markup.Boldf("%s has %s", a.Who.Name, prose.Count(len(a.Sheet.Items), "magic item"))}
	menu := commands.Menu{Prompt: "Use one", Route: commands.To(useName, scene.ActorOption.Is(scene.Ref(a.Who)), itemOption.Is(""))}
	for _, item := range a.Sheet.Items {
		kind, _ := rewards.Items.Get(a.Sheet.Homebrew, item.Kind)
		worth := prose.If(item.Value > 0, sheet.Coins(item.Value))
		if item.Lasting {
			kind.Summary = "Preserved: reading does not wear it out."
		}
		if len(a.Sheet.Items) > maxExplained {
			kind.Summary = ""
		}
		lines = append(lines, markup.Clean(prose.Dotted(rewards.Describe(item, a.Fight.Now), worth, kind.Summary)))
		if kind.Use != nil || item.Dormant || item.MagicPoints > 0 {
			menu.Choices = append(menu.Choices, commands.Choice{Label: item.Name, Value: item.Name})
		}
	}
	reply := commands.Whisper(lines...)
	reply.AddMenu(menu)
	reply.Data = dataOf(a)
	return loot.Known(a.Context).Among(a.Sheet.Goods.Names()).Annotate(reply), nil
}
