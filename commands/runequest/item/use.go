package item

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/option"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	relicOption = &commands.Option{
		Name: "item", Description: "Which item", Required: true,
		Suggest: scene.Suggesting(func(a *act) []string { return a.Sheet.RelicNames() }),
	}
	targetOption = &commands.Option{Name: "target", Description: "Whom it is used on", Suggest: scene.SuggestAnyone}
	storedOption = option.Number("points", "RuneQuest: the magic points to put into a crystal", 1, spells.MaxPoints)
	takerOption  = &commands.Option{Name: "to", Description: "Who gets it", Required: true, Suggest: targetOption.Suggest}
)

var useCommand = &commands.Command{
	Name: "item use", Description: "Drink, fill, attune or throw an item", Example: "/item use item:Dead Crystal points:3",
	Options: []*commands.Option{relicOption, targetOption, scene.ActorOption, storedOption}, Access: commands.Players,
	Mode: commands.Rolls, Run: worship.Performing(use),
}

var giveCommand = &commands.Command{
	Name: "item give", Description: "Hand an item to someone", Example: "/item give item:Dead Crystal to:Ysolde",
	Options: []*commands.Option{relicOption, takerOption, scene.ActorOption}, Access: commands.Players, Mode: commands.Plays,
	Run: worship.Performing(hand),
}

var dropCommand = &commands.Command{
	Name: "item drop", Description: "Throw an item away", Example: "/item drop item:Dead Crystal",
	Options: []*commands.Option{relicOption, scene.ActorOption}, Access: commands.Players, Mode: commands.Plays,
	Run: worship.Performing(hand),
}

func chosenRelic(a *act) (*sheet.Relic, error) {
	name, err := names.Match("item of "+a.Who.Name+"'s", a.Text(relicOption), a.Sheet.RelicNames())
	return a.Sheet.Relic(name), err
}

func use(a *act) error {
	relic, err := chosenRelic(a)
	target := a.Who
	if err == nil && a.Has(targetOption) {
		target, err = a.Scene.Find(a.Text(targetOption))
	}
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
	return relics.Use(a.Rite, relic, target, a.Number(storedOption, 0))
}

func hand(a *act) error {
	relic, err := chosenRelic(a)
	var taker *table.Combatant
	if err == nil && a.Has(takerOption) {
		taker, err = a.Scene.Find(a.Text(takerOption))
	}
	if err != nil {
		return err
	}
	if err := roster.MayPart(a.Context, a.Who.Character); err != nil {
		return err
	}
	return relics.Hand(a.Rite, *relic, taker)
}
