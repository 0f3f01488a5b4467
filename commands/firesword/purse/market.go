package purse

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var marketCommand = &commands.Command{
	Name: marketName, Description: "End a trading run: the GM names the size of the market, and the goods are sold",
	Example: "/purse market size:small city",
	Options: []*commands.Option{sizeOption, journeyOption, volatileOption, guildOption, attempt.ModifierOption, roster.Option, runOption},
	Access:  commands.Players, Mode: commands.Plays, Run: ofTrader(asDeal(runMarket)),
}

func marketButton(a *act) commands.Button {
	return dealing.Button(a, "Go to market", marketName, runOption.IsNumber(int64(a.Sheet.Cargo.Number)))
}

// ofTrader lets a GM leave out the character, while only one has goods on the road.
func ofTrader(run func(*act) (commands.Reply, error)) commands.Handler {
	return dealing.OfAll(func(a *act) (commands.Reply, error) {
		var traders []*table.Combatant
		if a.IsGM() && !a.Has(roster.Option) {
			hasNoCargo := func(who *table.Combatant) bool { return sheet.Of(who).Cargo == nil }
			traders = slices.DeleteFunc(table.CharactersAmong(a.Scene.Everyone()), hasNoCargo)
		}
		if len(traders) == 1 {
			a.Who, a.Sheet = traders[0], sheet.Of(traders[0])
		} else if err := dealing.Choose(a); err != nil {
			return commands.Reply{}, err
		}
		return run(a)
	})
}

func runMarket(d *deal) (commands.Reply, error) {
	cargo := d.Sheet.Cargo
	switch {
	case cargo == nil:
		return commands.Reply{}, refusal.Newf("%s has no goods to bring to market. A run starts with /purse trade.", d.Who.Name)
	case d.Number(runOption, cargo.Number) != cargo.Number:
		return commands.Reply{}, refusal.Newf("That button is from an earlier run. Use /purse market.")
	case !d.IsGM() && slices.ContainsFunc([]*commands.Option{sizeOption, journeyOption, volatileOption, attempt.ModifierOption}, d.Has):
		return commands.Reply{}, refusal.Newf("The GM says what the market is like. Use /purse market alone to ask them.")
	case !d.Has(sizeOption):
		return d.askMarket()
	}
	trader, err := d.trader()
	if err != nil {
		return commands.Reply{}, err
	}
	cargo.Sessions, cargo.Volatile = d.Number(journeyOption, cargo.Sessions), d.Flag(volatileOption, cargo.Volatile)
	trader.Guild = cmp.Or(trader.Guild, cargo.Guild)
	market := economy.Markets[slices.Index(sizeOption.Choices, d.Text(sizeOption))]
	reply, err := d.Close(trader.Sell(market, d.funds(cargo.Pooled)), "")
	return d.OfferSplit(reply), err
}

// askMarket gives the GM a button for each size. The guild waits on the sheet, since its name may not fit in one.
func (d *deal) askMarket() (reply commands.Reply, err error) {
	cargo := d.Sheet.Cargo
	if d.Has(journeyOption) || d.Has(volatileOption) || d.Has(attempt.ModifierOption) {
		return reply, refusal.Newf("Give the market's size too, as in size:small city.")
	}
	// The GM's answer would pay the stash, and the GM's doings never wait.
	if err := roster.MayGive(d.Context, d.Who.Character); err != nil && cargo.Pooled {
		return reply, err
	}
	if d.Has(guildOption) {
		cargo.Guild, err = business.With(d.Act, guildOption)
		d.Scene.Save()
	}
	reply = commands.Say(d.Who.Name+" brings goods to market. GM, how large is it?", describeCargo(cargo))
	run := runOption.IsNumber(int64(cargo.Number))
	for _, size := range sizeOption.Choices {
		reply = reply.With(dealing.Button(d.Act, prose.Capital(size), marketName, run, sizeOption.Is(size)))
	}
	reply.Private, reply.Data = d.Who.Character.NPC, game.Data(d.Sheet, nil)
	return reply, err
}
