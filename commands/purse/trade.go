package purse

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/affair"
	"lawspeaker/commands/character"
	"lawspeaker/commands/roll"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const marketName = "purse market"

var (
	fundsOption    = silverOption("How much the goods should be worth here", true)
	cargoOption    = &commands.Option{Name: "goods", Description: "What they are"}
	pooledOption   = &commands.Option{Name: "stash", Description: "Pay from the party's stash, which then gets what they fetch", Type: commands.Flag}
	volatileOption = &commands.Option{Name: "volatile", Description: "The price swings by 50%, and not by 20%", Type: commands.Flag}
	guildOption    = &commands.Option{Name: "guild", Description: "The traders' guild or cult, if you have influence there", Suggest: affair.FromSheet(affair.Acquaintances)}
	sizeOption     = &commands.Option{Name: "size", Description: "GM: up to 10,000 people, 25,000, about 100,000, or more", Choices: marketNames()}
	journeyOption  = &commands.Option{Name: "sessions", Description: "GM: the length of the journey, if not the sessions that have ended", Type: commands.Number, Max: table.MaxLevel}
	runOption      = commands.Carried("run")
)

var tradeCommand = &commands.Command{
	Name: "purse trade", Description: "Buy goods for a trading run, with Bargain and clout", Example: "/purse trade amount:5000 goods:perfume stash:true",
	Options: []*commands.Option{fundsOption, cargoOption, pooledOption, volatileOption, guildOption, roll.ModifierOption, character.Option},
	Access:  commands.Players, Mode: commands.Rolls, Run: affair.OfOwned(dealing(runTrade)),
}

var marketCommand = &commands.Command{
	Name: marketName, Description: "End a trading run: the GM names the size of the market, and the goods are sold", Example: "/purse market size:small city",
	Options: []*commands.Option{sizeOption, journeyOption, volatileOption, guildOption, roll.ModifierOption, character.Option, runOption},
	Access:  commands.Players, Mode: commands.Plays, Run: affair.OfPlayed(dealing(runMarket)),
}

func marketNames() (all []string) {
	for _, market := range economy.Markets {
		all = append(all, market.Name)
	}
	return all
}

func marketButton(a *affair.Affair) commands.Button {
	return a.Button("Go to market", marketName, runOption.IsNumber(int64(a.Sheet.Cargo.Number)))
}

// trader sets the character to trade, which is play: they attend the session.
func (d *deal) trader() (economy.Trader, error) {
	attempts, err := roll.Attempts(d.Context, d.Who, "Bargain")
	guild, unclear := d.With(guildOption)
	if err = cmp.Or(err, unclear); err != nil {
		return economy.Trader{}, err
	}
	d.actors = []*table.Combatant{d.Who}
	return economy.Trader{Rite: d.Rite, Who: d.Who, Bargain: attempts[0], Guild: guild}, nil
}

func (d *deal) funds(pooled bool) economy.Purse {
	if pooled {
		return d.common()
	}
	return d.own()
}

func runTrade(d *deal) (commands.Reply, error) {
	trader, err := d.trader()
	name, unfit := names.Tidy("cargo", cmp.Or(d.Text(cargoOption), "trade goods"))
	if err = cmp.Or(err, unfit); err != nil {
		return commands.Reply{}, err
	}
	cargo := sheet.Cargo{
		Name: name, Worth: d.Number(fundsOption, 0), Volatile: d.Flag(volatileOption, false), Pooled: d.Flag(pooledOption, false), Number: int(d.Tx.NextNumber()),
	}
	reply, err := d.conclude(trader.Buy(cargo, d.funds(cargo.Pooled)), "")
	if err != nil {
		return reply, err
	}
	return reply.With(marketButton(d.Affair)), nil
}

func runMarket(d *deal) (commands.Reply, error) {
	cargo := d.Sheet.Cargo
	switch {
	case cargo == nil:
		return commands.Reply{}, refusal.Newf("%s has no goods to bring to market. A run starts with /purse trade.", d.Who.Name)
	case d.Number(runOption, cargo.Number) != cargo.Number:
		return commands.Reply{}, refusal.Newf("That button is from an earlier run. Use /purse market.")
	case !d.IsGM() && slices.ContainsFunc([]*commands.Option{sizeOption, journeyOption, volatileOption, roll.ModifierOption}, d.Has):
		return commands.Reply{}, refusal.Newf("The GM says what the market is like. Use /purse market alone to ask them.")
	case !d.Has(sizeOption):
		return d.askMarket()
	}
	trader, err := d.trader()
	if err != nil {
		return commands.Reply{}, err
	}
	cargo.Sessions, cargo.Volatile, trader.Guild = d.Number(journeyOption, cargo.Sessions), d.Flag(volatileOption, cargo.Volatile), cmp.Or(trader.Guild, cargo.Guild)
	market := economy.Markets[slices.Index(sizeOption.Choices, d.Text(sizeOption))]
	reply, err := d.conclude(trader.Sell(market, d.funds(cargo.Pooled)), "")
	return d.offerSplit(reply), err
}

// askMarket gives the GM a button for each size. The guild waits on the sheet, since its name may not fit in one.
func (d *deal) askMarket() (reply commands.Reply, err error) {
	cargo := d.Sheet.Cargo
	if d.Has(journeyOption) || d.Has(volatileOption) || d.Has(roll.ModifierOption) {
		return reply, refusal.Newf("Give the market's size too, as in size:small city.")
	}
	if d.Has(guildOption) {
		cargo.Guild, err = d.With(guildOption)
		d.Scene.Save()
	}
	reply = commands.Say(d.Who.Name+" brings goods to market. GM, how large is it?", describeCargo(cargo))
	for _, size := range sizeOption.Choices {
		reply = reply.With(d.Button(strings.ToUpper(size[:1])+size[1:], marketName, runOption.IsNumber(int64(cargo.Number)), sizeOption.Is(size)))
	}
	reply.Private, reply.Data = d.Who.Character.NPC, commands.DataOf(meansOf(d.Sheet))
	return reply, err
}
