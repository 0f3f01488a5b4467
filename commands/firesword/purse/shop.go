package purse

import (
	"cmp"
	"errors"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/business"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/economy"
	"lawspeaker/rules/firesword/economy/means"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
)

const pricesName = "purse prices"

var (
	searchOption  = option.Suggested("item", "Only what is called something like this", commands.AmongShelf(means.Prices))
	wareOption    = option.Required(option.Suggested("item", "From the price list, or anything else with its price", searchOption.Suggest))
	priceOption   = option.Number("price", "Silver for each. Only the GM can go below the list", 0, sheet.MaxSilver)
	fetchesOption = option.Number("price", "GM: silver for each, if not its value", 0, sheet.MaxSilver)
	libraryOption = option.Flag("library", "Have a scroll copied for nothing, as a vizier can")
	subjectOption = option.Suggested("skill", "GM: a scroll's skill, which gets a check for each one bought",
		commands.Among(roster.Abilities))
)

var pricesCommand = &commands.Command{
	Name: pricesName, Description: "See the price list", Example: "/purse prices", Options: []*commands.Option{searchOption},
	Access: commands.Players, Run: business.OfAll(runPrices),
}

var buyCommand = &commands.Command{
	Name: "purse buy", Description: "Buy something", Example: "/purse buy item:shield",
	Options: []*commands.Option{wareOption, countOption, priceOption, subjectOption, libraryOption, roster.Option},
	Access:  commands.Players, Mode: commands.Edits, Run: ofOwned(runBuy),
}

var sellCommand = &commands.Command{
	Name: "purse sell", Description: "Sell a belonging for its value", Example: "/purse sell item:ruby",
	Options: []*commands.Option{ownedOption, countOption, fetchesOption, roster.Option},
	Access:  commands.Players, Mode: commands.Edits, Run: ofOwned(orMagic("item sell", runSell)),
}

var dropCommand = &commands.Command{
	Name: "purse drop", Description: "Use up, lose or throw away a belonging", Example: "/purse drop item:torch",
	Options: []*commands.Option{ownedOption, countOption, roster.Option},
	Access:  commands.Players, Mode: commands.Edits, Run: ofOwned(orMagic("item drop", runDrop)),
}

func runPrices(a *act) (commands.Reply, error) {
	listed := means.Prices.Names(a.Homebrew)
	found := names.Suggest(a.Text(searchOption), listed, len(listed))
	if len(found) == 0 {
		return commands.Reply{}, refusal.Newf("The list has nothing like \"%.60s\". Ask the GM for a price, and give it to /purse buy.",
			a.Text(searchOption))
	}
	lines, data := []string{markup.Bold("Prices") + " · a guide, if the GM says that it is for sale (p. 104)"}, map[string]int{}
	for _, name := range found {
		price, _ := means.Prices.Get(a.Homebrew, name)
		lines = append(lines, prose.Dotted(name, sheet.Coins(price.Silver))+prose.If(price.Scroll, " a check"))
		data[strings.ToLower(name)] = price.Silver
	}
	reply := commands.Whisper(lines...)
	reply.Data = commands.DataOf(data)
	return reply, nil
}

// ware returns the row to buy, at its price for this deal. With a price given, only a whole name means a row of the list.
func (d *deal) ware() (means.Price, error) {
	query, asked := d.Text(wareOption), d.Number(priceOption, 0)
	if !d.IsGM() {
		d.Homebrew.DropSecrets()
	}
	if !d.Has(priceOption) {
		ware, err := means.Prices.Match(d.Homebrew, "item on the price list", query)
		if errors.Is(err, names.ErrUnknown) {
			err = refusal.Newf("%v See /purse prices, or add the price that the GM names.", err)
		}
		return ware, err
	}
	ware, _ := means.Prices.Get(d.Homebrew, query)
	if asked < ware.Silver && !d.IsGM() {
		return ware, refusal.Newf("%s is listed at %s, and only the GM can sell it for less.", ware.Name, sheet.Coins(ware.Silver))
	}
	ware.Name, ware.Silver = cmp.Or(ware.Name, query), asked
	return ware, nil
}

func runBuy(d *deal) (commands.Reply, error) {
	ware, err := d.ware()
	if err := cmp.Or(d.Reserve(subjectOption), err); err != nil {
		return commands.Reply{}, err
	}
	good := wealth.Good{Name: ware.Name, Count: d.Number(countOption, 1), Value: ware.Silver}
	cost := good.Count * good.Value
	if ware.Scroll && d.Flag(libraryOption, false) {
		if err := economy.Copy(d.Sheet, cost); err != nil {
			return commands.Reply{}, err
		}
		// A copy has no value to be sold for.
		cost, good.Value = 0, 0
		d.Say("A patron's clerks make the copy.")
	}
	if err := d.own().Change(&d.Account, -cost); err != nil {
		return commands.Reply{}, err
	}
	if d.Has(subjectOption) {
		err = d.study(ware, good.Count)
	} else {
		err = d.Sheet.Goods.Add(good)
		if ware.Scroll {
			d.Say("The GM gives its checks with /checks award kind:scroll.")
		}
	}
	reply, err := d.conclude(err, "%s buys %s for %s.", d.Who.Name, good.Label(), sheet.Coins(cost))
	if ware.Equips != "" {
		reply = reply.With(business.Button(d.act, "Wear it", "character set", commands.Arg{Name: "field", Value: ware.Equips}))
	}
	return reply, err
}

// study turns a scroll into its checks, in place of a belonging that could be sold again.
func (d *deal) study(scroll means.Price, count int) error {
	skill, err := banking.Of(d.Context, d.Who.Character).Find(d.Text(subjectOption))
	if !scroll.Scroll || count > banking.MaxAwarded {
		return refusal.Newf("A skill goes with a scroll of at most %d checks, as in /purse buy item:common scroll skill:ride count:2.",
			banking.MaxAwarded)
	}
	for given := 0; given < count && err == nil; given++ {
		_, err = banking.Of(d.Context, d.Who.Character).GrantNow(table.Stake{Skill: skill, Source: "scroll"}, 1)
	}
	d.Say("It gives %s in %s, one a session.", prose.Count(count, "check"), skill)
	return err
}

func runSell(d *deal) (commands.Reply, error) {
	good, err := d.Sheet.Goods.Take(d.Text(ownedOption), d.Number(countOption, 1))
	if err == nil && good.Value == 0 && !d.Has(fetchesOption) {
		err = refusal.Newf("%s has no value on the sheet. The GM can sell it with a price, or you can use /purse drop.", good.Name)
	}
	proceeds := good.Count * d.Number(fetchesOption, good.Value)
	if err := cmp.Or(d.Reserve(fetchesOption), err); err != nil {
		return commands.Reply{}, err
	}
	return d.conclude(d.own().Change(&d.Account, proceeds), "%s sells %s for %s.", d.Who.Name, good.Label(), sheet.Coins(proceeds))
}

func runDrop(d *deal) (commands.Reply, error) {
	good, err := d.Sheet.Goods.Take(d.Text(ownedOption), d.Number(countOption, 1))
	return d.conclude(err, "%s parts with %s.", d.Who.Name, good.Label())
}
