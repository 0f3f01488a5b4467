// Package purse is what RuneQuest adds to /purse: tithes.
package purse

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/trade"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/runequest/internal/stash"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/market"
	"lawspeaker/rules/runequest/sheet"
)

type deal = trade.Deal[*sheet.Sheet]

var game = stash.Game

var Families = []*commands.Family{
	game.Family(showCommand, game.BuyCommand((*deal).Buy), titheCommand),
	{Name: "purse", Parts: []commands.Part{
		panel.Part(panel.Gear, 10, offerTithe),
		panel.Errands(panel.Reward, 5, panel.Errand{
			Label: "Lunars or goods", Command: "purse grant",
			Options: []string{commands.Insist(roster.Option.Name), "amount", "item", "count", "value"},
		}),
	}},
}

var showCommand = &commands.Command{
	Name: "purse show", Description: "See a character's lunars, belongings and tithe, in private", Example: "/purse show",
	Options: []*commands.Option{roster.Option}, Access: commands.Players, Run: dealing.OfPlayed(runShow),
}

func runShow(a *scene.Act[*sheet.Sheet]) (commands.Reply, error) {
	s := a.Sheet
	reply := commands.Whisper(
		prose.Dotted(markup.Bold(s.Name), markup.Bold(game.Coin.Words(*s.Purse().Coins))), describeTithe(s),
		commands.Lines(game.Lines(game.Possessions(s))...),
	).With(trade.ShowButtons...)
	reply.Data = game.Data(s, nil)
	return reply, nil
}

var giftOption = trade.AmountOption("How much, if not all that is owed")

var titheCommand = &commands.Command{
	Name: "purse tithe", Description: "Pay your cult its share of what you have earned", Example: "/purse tithe",
	Options: []*commands.Option{giftOption, roster.Option}, Access: commands.Players, Mode: commands.Edits,
	Run: game.OfOwned(func(d *deal) (commands.Reply, error) {
		return d.Close(market.Tithe(d.Rite, d.Number(giftOption, 0)), "")
	}),
}

func describeTithe(s *sheet.Sheet) string {
	due, to := market.Due(s)
	return prose.If(due > 0, fmt.Sprintf("Owes %s a tithe of %s.", markup.Clean(prose.And(to)), game.Coin.Words(due)))
}

func offerTithe(p *panel.Panel) {
	if owed := describeTithe(sheet.Of(p.Who)); owed != "" {
		p.Say(owed, p.C.Allowed(p.Run("Pay the tithe", titheCommand.Name))...)
	}
}
