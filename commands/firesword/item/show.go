package item

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
)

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
