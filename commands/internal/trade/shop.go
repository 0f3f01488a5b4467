package trade

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/rules/table/wealth"
)

const (
	pricesName  = "purse prices"
	repriceName = "purse reprice"
	buyName     = "purse buy"
	// longestSection is the most wares that a list of several sections spells out for one.
	longestSection = 40
)

var (
	priceOption = option.Number("price", "For each. Only the GM can go below the list", 0, wealth.MaxCoins)
	// offerOption asks the GM for a price.
	offerOption    = &commands.Option{Name: "offer", Type: commands.Flag, Internal: true}
	fetchesOption  = option.Number("price", "GM: what each fetches, if not its value", 0, wealth.MaxCoins)
	newPriceOption = option.Number("price", "What it costs, or 0 if it is not sold. Without it, the list's", 0, wealth.MaxCoins)
)

// shop has the GM's prices. Looking at them stands in the way of no undo.
func (g Game[S]) shop(c *commands.Context) wealth.Shop {
	var set wealth.Prices
	prices.Peek(c.Tx, records.Only, &set)
	return g.Shop(c.Homebrew).At(set)
}

func (g Game[S]) wareOption(description string) *commands.Option {
	ware := option.Suggested(itemOption.Name, description,
		commands.Among(func(c *commands.Context) []string { return g.shop(c).Sold().Names() }))
	ware.Takes = commands.AnyText
	return ware
}

func (g Game[S]) pricesCommand() *commands.Command {
	return &commands.Command{
		Name: pricesName, Description: "See the price list", Example: "/purse prices",
		Options: []*commands.Option{g.wareOption("Only what is called something like this, or one section")},
		Access:  commands.Players, Run: g.showPrices,
	}
}

func (g Game[S]) repriceCommand() *commands.Command {
	return &commands.Command{
		Name: repriceName, Description: "Set what the shop asks for something, stop selling it, or add to its wares",
		Example: "/purse reprice item:Dagger price:40",
		Options: []*commands.Option{option.Required(g.wareOption("A ware by its whole name, or a new one")), newPriceOption},
		Access:  commands.GMs, Mode: commands.Edits, Run: g.reprice,
	}
}

// BuyCommand takes the game's own way of buying, with its options.
func (g Game[S]) BuyCommand(run func(*Deal[S]) (commands.Reply, error), own ...*commands.Option) *commands.Command {
	ware := option.Required(g.wareOption("From the price list, or anything else with its price"))
	return &commands.Command{
		Name: buyName, Description: "Buy something", Example: "/purse buy item:dagger",
		Options: slices.Concat([]*commands.Option{ware, CountOption, priceOption}, own, []*commands.Option{roster.Option}),
		Access:  commands.Players, Mode: commands.Edits, Run: g.OfOwned(run),
	}
}

func (g Game[S]) sellCommand() *commands.Command {
	return &commands.Command{
		Name: SellName, Description: "Sell a weapon, armor or a belonging for its value", Example: "/purse sell item:ruby",
		Options: []*commands.Option{g.ownedOption(), CountOption, fetchesOption, roster.Option, offerOption},
		Access:  commands.Players, Mode: commands.Edits, Run: g.OfOwned(orMagic("item sell", (*Deal[S]).sell)),
	}
}

func (g Game[S]) showPrices(c *commands.Context) (commands.Reply, error) {
	shop, query := g.shop(c).Sold(), c.Text(itemOption)
	if section, isOne := names.Exact(query, shop.Sections()); isOne {
		shop = shop.In(section)
	} else {
		found := names.Suggest(query, shop.Names(), len(shop))
		shop = table.Filter(shop, func(ware wealth.Ware) bool { return slices.Contains(found, ware.Name) })
	}
	if len(shop) == 0 {
		return commands.Reply{}, refusal.Newf("The list has nothing like \"%.60s\". Ask the GM for a price, and give it to /purse buy.",
			query)
	}
	lines, data := []string{markup.Bold("Prices") + " in " + g.Coin.Many}, map[string]int{}
	for _, section := range shop.Sections() {
		priced := prose.Each(shop.In(section), func(ware wealth.Ware) string {
			data[strings.ToLower(ware.Name)] = ware.Price
			return markup.Clean(ware.Name) + " " + humanize.Comma(int64(ware.Price))
		})
		if len(priced) > longestSection && len(shop.Sections()) > 1 {
			priced = []string{fmt.Sprint(len(priced), " more, with ", markup.Code("/purse prices "+strings.ToLower(section)))}
		}
		lines = append(lines, markup.Bold(section)+" "+prose.Dotted(priced...))
	}
	reply := commands.Whisper(lines...)
	reply.Data = commands.DataOf(data)
	return reply, nil
}

func (g Game[S]) reprice(c *commands.Context) (commands.Reply, error) {
	name, err := names.Tidy("ware", c.Text(itemOption))
	if err != nil {
		return commands.Reply{}, err
	}
	if known := g.shop(c).Named(name); known != nil {
		name = known.Name
	}
	listed := 0
	if ware := g.Shop(c.Homebrew).Named(name); ware != nil {
		listed = ware.Price
	}
	set, price := wealth.Prices{}, c.Number(newPriceOption, listed)
	maps.Copy(set, *prices.Get(c.Tx, records.Only))
	set[name] = price
	if price == listed {
		delete(set, name)
	}
	if err := set.Check(); err != nil {
		return commands.Reply{}, err
	}
	prices.Save(c.Tx, records.Only, &set)
	if price == 0 {
		return commands.Whisper("The shop does not sell " + markup.Bold(name) + "."), nil
	}
	return commands.Whisper("The shop asks " + g.Coin.Words(price) + " for " + markup.Bold(name) + "."), nil
}

// Ware returns what the command buys, at its price for this deal. With a price given, only a whole name means one of the list.
func (d *Deal[S]) Ware() (wealth.Ware, error) {
	query, asked := d.Text(itemOption), d.Number(priceOption, 0)
	if !d.IsGM() {
		d.Homebrew.DropSecrets()
	}
	shop := d.game.shop(d.Context)
	if unlisted, found := d.game.Unlisted(d.Homebrew, query); found {
		shop = append(shop, unlisted)
	}
	if d.Has(priceOption) && shop.Named(query) == nil {
		return wealth.Ware{Entry: table.Entry{Name: query}, Price: asked}, nil
	}
	ware, err := shop.Match(query)
	switch {
	case errors.Is(err, names.ErrUnknown):
		return ware, refusal.Newf("%v See /purse prices, or add the price that the GM names.", err)
	case err != nil:
		return ware, err
	case ware.Price == 0 && (!d.IsGM() || !d.Has(priceOption)):
		return ware, refusal.Newf("%s is not for sale. The GM can name a price, with /purse reprice.", ware.Name)
	case d.Has(priceOption) && asked < ware.Price && !d.IsGM():
		return ware, refusal.Newf("%s is listed at %s, and only the GM can sell it for less.", ware.Name, d.coins(ware.Price))
	}
	ware.Price = d.Number(priceOption, ware.Price)
	return ware, nil
}

// Buy is the whole of buying in a game that has no rules of its own for it.
func (d *Deal[S]) Buy() (commands.Reply, error) {
	ware, err := d.Ware()
	if err != nil {
		return commands.Reply{}, err
	}
	return d.Purchase(ware, d.Deliver)
}

// Purchase pays for a ware, and has it delivered.
func (d *Deal[S]) Purchase(ware wealth.Ware, deliver func(wealth.Ware, int) error) (commands.Reply, error) {
	count := d.Number(CountOption, 1)
	cost := count * ware.Price
	if err := d.Own().Change(&d.Account, -cost); err != nil {
		return commands.Reply{}, err
	}
	return d.Close(deliver(ware, count), "%s buys %s for %s.", d.Who.Name, prose.Times(count, ware.Name), d.coins(cost))
}

// Deliver makes some of a ware the character's.
func (d *Deal[S]) Deliver(ware wealth.Ware, count int) error {
	if ware.Item != "" {
		prize := table.Prize{Name: ware.Name, Item: ware.Item, Amount: ware.Amount, Count: count}
		given, err := loot.Give(d.Context, d.Fight, d.Who, &prize)
		for _, step := range given {
			d.Say("%s", step.Text)
		}
		return err
	}
	good := d.game.Bought(ware, count)
	isInUse := slices.ContainsFunc(d.game.Armory.Arms(d.Sheet), func(arm wealth.Good) bool { return arm.Equips == good.Equips })
	if good.Equips != "" && !isInUse && !d.game.Armory.Improves(d.Sheet, good) {
		d.Buttons = append(d.Buttons, dealing.Button(d.Act, "Wear it", equipName, itemOption.Is(good.Name)))
	}
	return d.game.Receive(&d.Account, d.Own(), good)
}

func (d *Deal[S]) sell() (commands.Reply, error) {
	if err := d.Reserve(fetchesOption); err != nil {
		return commands.Reply{}, err
	}
	good, err := d.game.Take(d.Own(), d.Text(itemOption), d.Number(CountOption, 1))
	if err != nil {
		return commands.Reply{}, err
	}
	if good.Value == 0 && !d.Has(fetchesOption) {
		return d.askPrice(good)
	}
	proceeds := good.Count * d.Number(fetchesOption, good.Value)
	return d.Close(d.Own().Change(&d.Account, proceeds), "%s sells %s for %s.", d.Who.Name, good.Label(), d.coins(proceeds))
}

// askPrice leaves the sheet unsaved, and has the GM say what something that has no value fetches.
func (d *Deal[S]) askPrice(good wealth.Good) (commands.Reply, error) {
	sale := []commands.Arg{itemOption.Is(good.Name), CountOption.IsNumber(int64(good.Count))}
	reply := commands.Sayf("%s offers %s for sale. GM, what does it fetch?", markup.Clean(d.Who.Name), markup.Clean(good.Label()))
	ware := d.game.shop(d.Context).Sold().Named(good.Name)
	if ware == nil && !d.Has(offerOption) {
		return commands.Reply{}, refusal.Newf("%s has no value on the sheet. The GM can sell it with a price, or you can use /purse drop.",
			good.Name)
	}
	if ware != nil {
		usual := d.game.Bought(*ware, 1).Value
		reply = reply.With(dealing.Button(d.Act, d.coins(usual), SellName, append(sale, fetchesOption.IsNumber(int64(usual)))...))
	}
	other := dealing.Button(d.Act, "Name a price", SellName, sale...)
	other.Route = other.Route.Asking(fetchesOption.Name)
	reply.Private = d.Who.Character.NPC
	return reply.With(other), nil
}
