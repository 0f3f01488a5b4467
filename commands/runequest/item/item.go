// Package item is RuneQuest's /item.
package item

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/runequest/sheet"
)

type act = scene.Act[*sheet.Sheet]

// Families are the package's commands.
var Families = []*commands.Family{{
	Name: "item", Description: "Use, give, sell or drop a magic item",
	Commands: []*commands.Command{
		showCommand, useCommand, giveCommand, dropCommand, grantCommand,
	},
}}

var showCommand = &commands.Command{
	Name: "item show", Description: "List your magic items", Example: "/item show",
	Options: []*commands.Option{scene.ActorOption}, Access: commands.Players, Run: worship.Showing(relicLines),
}

func relicLines(a *act) []string {
	if len(a.Sheet.Relics) == 0 {
		return []string{a.Who.Name + " has no magic items."}
	}
	lines := []string{markup.Bold(a.Who.Name)}
	for _, relic := range a.Sheet.Relics {
		lines = append(lines, markup.Clean(relic.String()))
	}
	return lines
}
