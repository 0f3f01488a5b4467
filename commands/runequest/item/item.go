// Package item is RuneQuest's /item.
package item

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/runequest/internal/stash"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

type act = scene.Act[*sheet.Sheet]

var Families = []*commands.Family{{
	Name: "item", Description: "Use, give, sell or drop a magic item",
	Commands: []*commands.Command{showCommand, useCommand, giveCommand, takeCommand, sellCommand, dropCommand, grantCommand},
	Kinds:    []storage.Stored{stash.Hoard},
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

var (
	relicOption = option.Required(option.Suggested("item", "Which item",
		scene.Suggesting(func(a *act) []string { return a.Sheet.RelicNames() })))
	targetOption = option.Person("target", "Whom it is used on")
	storedOption = option.Number("points", "RuneQuest: the magic points to put into a crystal", 1, spells.MaxPoints)
	woundOption  = option.Suggested("for", "The location that a healing potion is for, or limb to rejoin one",
		scene.Suggesting(func(a *act) []string { return append(a.Sheet.Anatomy().Names(), "limb") }))
)

var useCommand = &commands.Command{
	Name: "item use", Description: "Drink, fill, attune or throw an item", Example: "/item use item:Dead Crystal points:3",
	Options: []*commands.Option{relicOption, targetOption, scene.ActorOption, storedOption, woundOption}, Access: commands.Players,
	Mode: commands.Rolls, Run: worship.Performing(use),
}

func chosenRelic(a *act) (*sheet.Relic, error) {
	name, err := names.Match("item of "+a.Who.Name+"'s", a.Text(relicOption), a.Sheet.RelicNames())
	return a.Sheet.Relic(name), err
}

func use(a *act) error {
	if a.Sheet.Relic(a.Text(relicOption)) == nil && relics.LetGo(a.Rite, a.Text(relicOption)) {
		return nil
	}
	relic, err := chosenRelic(a)
	if err != nil {
		return err
	}
	target, err := a.FindOr(targetOption, a.Who)
	if err != nil {
		return err
	}
	// Even a refusal could tell a player what a foe's sheet holds.
	if target.Side != table.Party && !a.ByGM && relic.Kind != sheet.Thunderstone {
		return refusal.Newf("Only the GM can use that on %s.", target.Name)
	}
	if err := scene.MayServe(a.Context, a.Who, target); err != nil {
		return err
	}
	return relics.Use(a.Rite, relic, target, relics.Usage{Points: a.Number(storedOption, 0), Wound: a.Text(woundOption)})
}
