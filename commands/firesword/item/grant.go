package item

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var (
	kindOption = &commands.Option{
		Name: itemOption.Name, Description: "Which item of the book or the campaign", Required: true,
		Suggest: commands.AmongShelf(rewards.Items),
	}
	ofOption     = &commands.Option{Name: "of", Description: "Its skill, spell or deity, if it leaves that open", Max: 40}
	amountOption = &commands.Option{
		Name: "amount", Description: "Its checks, bonus or Power, instead of rolling", Type: commands.Number, Min: 1, Max: 100,
	}
	copiesOption = &commands.Option{Name: countOption.Name, Description: "How many, if not one", Type: commands.Number, Min: 1, Max: 20}
)

var grantCommand = &commands.Command{
	Name: "item grant", Description: "Give a character an item by name, with no table",
	Example: "/item grant item:scroll character:Priscus of:Ride amount:2",
	Options: []*commands.Option{kindOption, scene.ActorOption, copiesOption, ofOption, amountOption, loot.SeemsOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: scene.Acting(runGrant),
}

func runGrant(a *act) (commands.Reply, error) {
	kind, err := rewards.Items.Match(a.Homebrew, "item", a.Text(kindOption))
	if err != nil {
		return commands.Reply{}, err
	}
	row := table.RandomRow{Name: kind.Name, Subject: a.Text(ofOption), Amount: a.Number(amountOption, 0)}
	prize := rewards.Settle(a.Homebrew, table.Pick{RandomRow: row, Count: a.Number(copiesOption, 1)}, a.Dice)
	if err := loot.Disguise(a.Context, &prize); err != nil {
		return commands.Reply{}, err
	}
	account, err := loot.Give(a.Context, a.Fight, a.Who, &prize)
	if err != nil {
		return commands.Reply{}, err
	}
	shown := prize.Shown()
	account.Say("%s", prose.Dotted(markup.Clean(shown.Summary), shown.Dice))
	reply := loot.Granted(a.Context, a.Scene, a.Who, account)
	if prize.Seems != nil {
		a.KeepArgsPrivate()
	}
	reply.Data = dataOf(a)
	return reply, nil
}
