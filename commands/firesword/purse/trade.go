package purse

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/trade"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
)

const marketName = "purse market"

var (
	fundsOption    = option.Required(trade.AmountOption("How much the goods should be worth here"))
	cargoOption    = &commands.Option{Name: "goods", Description: "What they are"}
	pooledOption   = option.Flag("stash", "Pay from the party's stash, which then gets what they fetch")
	volatileOption = option.Flag("volatile", "The price swings by 50%, and not by 20%")
	guildOption    = option.Suggested("guild", "The traders' guild or cult, if you have influence there", business.SuggestAcquaintance)
	sizeOption     = option.OneOf("size", "GM: up to 10,000 people, 25,000, about 100,000, or more",
		prose.Each(economy.Markets, func(market economy.Market) string { return market.Name })...)
	journeyOption = option.Number("sessions", "GM: the length of the journey, if not the sessions that have ended", 0, table.MaxLevel)
	runOption     = commands.Carried("run")
)

var tradeCommand = &commands.Command{
	Name: "purse trade", Description: "Buy goods for a trading run, with Bargain and clout",
	Example: "/purse trade amount:5000 goods:perfume stash:true",
	Options: []*commands.Option{fundsOption, cargoOption, pooledOption, volatileOption, guildOption, attempt.ModifierOption, roster.Option},
	Access:  commands.Players, Mode: commands.Rolls, Run: ofOwned(runTrade),
}

// trader sets the character to trade, which is play: they attend the session.
func (d *deal) trader() (economy.Trader, error) {
	attempts, err := attempt.Attempts(d.Context, d.Who, "Bargain")
	guild, unclear := business.With(d.Act, guildOption)
	if err := cmp.Or(err, unclear); err != nil {
		return economy.Trader{}, err
	}
	d.Actors = []*table.Combatant{d.Who}
	return economy.Trader{Rite: d.Rite, Who: d.Who, Bargain: attempts[0], Guild: guild}, nil
}

func (d *deal) funds(pooled bool) wealth.Purse {
	if pooled {
		return d.Common()
	}
	return d.Own()
}

func runTrade(d *deal) (commands.Reply, error) {
	trader, err := d.trader()
	name, unfit := names.Tidy("cargo", cmp.Or(d.Text(cargoOption), "trade goods"))
	if err := cmp.Or(err, unfit); err != nil {
		return commands.Reply{}, err
	}
	cargo := sheet.Cargo{
		Name: name, Worth: d.Number(fundsOption, 0), Volatile: d.Flag(volatileOption, false), Pooled: d.Flag(pooledOption, false),
		Number: int(d.Tx.NextNumber()),
	}
	reply, err := d.Close(trader.Buy(cargo, d.funds(cargo.Pooled)), "")
	if err != nil {
		return reply, err
	}
	return reply.With(marketButton(d.Act)), nil
}
