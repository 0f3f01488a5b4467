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
	amountOption = &commands.Option{Name: "amount", Description: "Its checks, bonus or Power, instead of rolling", Type: commands.Number, Min: 1, Max: 100}
	copiesOption = &commands.Option{Name: countOption.Name, Description: "How many, if not one", Type: commands.Number, Min: 1, Max: 20}
)

var grantCommand = &commands.Command{
	Name: "item grant", Description: "Give a character an item by name, with no table", Example: "/item grant item:scroll character:Priscus of:Ride amount:2",
	Options: []*commands.Option{kindOption, scene.ActorOption, copiesOption, ofOption, amountOption, loot.SeemsOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: holding(runGrant),
}

func runGrant(h holder) (commands.Reply, error) {
	c := h.c
	kind, err := rewards.Items.Match(c.Homebrew, "item", c.Text(kindOption))
	if err != nil {
		return commands.Reply{}, err
	}
	row := table.RandomRow{Name: kind.Name, Subject: c.Text(ofOption), Amount: c.Number(amountOption, 0)}
	prize := rewards.Settle(c.Homebrew, table.Pick{RandomRow: row, Count: c.Number(copiesOption, 1)}, c.Dice)
	if err := loot.Disguise(c, &prize); err != nil {
		return commands.Reply{}, err
	}
	account, err := loot.Give(c, h.scene.Fight, h.who, &prize)
	if err != nil {
		return commands.Reply{}, err
	}
	shown := prize.Shown()
	account.Say("%s", prose.Dotted(markup.Clean(shown.Summary), shown.Dice))
	reply := loot.Granted(c, h.scene, h.who, account)
	if prize.Seems != nil {
		c.KeepArgsPrivate()
	}
	reply.Data = h.data()
	return reply, nil
}
