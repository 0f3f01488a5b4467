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

// mostExplained is how many items a list has room to give their summaries.
const mostExplained = 15

var showCommand = &commands.Command{
	Name: "item show", Description: "List your magic items, and what each does", Example: "/item show",
	Options: []*commands.Option{scene.ActorOption}, Access: commands.Players, Mode: commands.Reads, Run: holding(runShow),
}

type holderData struct {
	Items  []itemData `json:"items"`
	Silver int        `json:"silver"`
}

type itemData struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	Value int    `json:"value"`
}

func (h holder) data() commands.Data {
	data := holderData{Items: []itemData{}, Silver: h.sheet.Silver}
	for _, item := range h.sheet.Items {
		data.Items = append(data.Items, itemData{strings.ToLower(item.Name), max(1, item.Count), item.Value})
	}
	return commands.DataOf(data)
}

func runShow(h holder) (commands.Reply, error) {
	lines := []string{markup.Boldf("%s has %s", h.who.Name, prose.Count(len(h.sheet.Items), "magic item"))}
	menu := commands.Menu{Prompt: "Use one", Route: commands.To(useName, scene.ActorOption.Is(scene.Ref(h.who)), itemOption.Is(""))}
	for _, item := range h.sheet.Items {
		kind, _ := rewards.Items.Get(h.sheet.Homebrew, item.Kind)
		worth := ""
		if item.Value > 0 {
			worth = sheet.Coins(item.Value)
		}
		if len(h.sheet.Items) > mostExplained {
			kind.Summary = ""
		}
		lines = append(lines, markup.Clean(prose.Dotted(rewards.Describe(item, h.scene.Now), worth, kind.Summary)))
		if kind.Use != nil || item.Dormant || item.MagicPoints > 0 {
			menu.Choices = append(menu.Choices, commands.Choice{Label: item.Name, Value: item.Name})
		}
	}
	reply := commands.Whisper(lines...)
	reply.AddMenu(menu)
	reply.Data = h.data()
	return loot.Known(h.c).Among(h.sheet.Goods.Names()).Annotate(reply), nil
}
