package trade

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/loot"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

const (
	stashPage = "stash"
	gearRank  = 50
)

func (g Game[S]) gearPage() panel.Page {
	return panel.Page{Name: panel.Gear, Under: panel.Top, Stays: true, Options: []*commands.Option{itemOption}, Draw: g.drawGear}
}

func (g Game[S]) stashPage() panel.Page {
	return panel.Page{Name: stashPage, Under: panel.Gear, Stays: true, Draw: g.drawStash}
}

func (g Game[S]) drawGear(p *panel.Panel) error { //nolint:unparam // panel.Page sets the signature
	s := p.Who.Sheet().(S)
	held, magic, coins := g.Possessions(s), g.Magic(s), *g.Purse(s).Coins
	inUse := len(g.Armory.Arms(s))
	p.Card.Heading = prose.Dotted(markup.Clean(p.Who.Name), "gear", g.Coin.Words(coins))
	addList(p, "Weapons and armor", prose.Dotted(g.Lines(held[:inUse])...))
	addList(p, "Belongings", prose.Dotted(g.Lines(held[inUse:])...))
	addList(p, "Magic items", commands.Lines(describe(magic)...))
	p.Data = g.Data(s, nil)

	chosen := p.C.Text(itemOption)
	if good := held.Named(chosen); good != nil {
		g.offerPlain(p, *good)
	} else if item := table.First(magic, func(item MagicItem) bool { return item.Name == chosen }); item != nil {
		g.offerMagic(p, *item)
	}
	things := commands.ChoicesOf(slices.Concat(held[:inUse].Names(), namesOf(magic), held[inUse:].Names()))
	if p.Who.Character == nil {
		things = commands.ChoicesOf(namesOf(magic))
	}
	p.SpreadMenu(commands.Menu{Prompt: "Use, give or sell", Route: p.PageRoute(panel.Gear, itemOption.Is("")), Choices: things})
	if !OwnsOutright(p) {
		return nil
	}
	if !p.Who.InFight() {
		p.Offer(p.Open("Shop", shopPage))
	}
	if coins > 0 {
		p.Offer(p.Ask("Pay", payName, payeeOption.Name, forOption.Name))
	}
	p.Offer(p.Open("Stash", stashPage))
	return nil
}

func addList(p *panel.Panel, heading, text string) {
	if text != "" {
		p.Card.Add(commands.Section{Heading: heading, Text: text})
	}
}

// OwnsOutright is false for a creature, and for a character who is only lent to the caller.
func OwnsOutright(p *panel.Panel) bool {
	return p.Who.Character != nil && p.C.Controls(p.Who.Character.Owner)
}

func (g Game[S]) offerPlain(p *panel.Panel, good wealth.Good) {
	item := itemOption.Is(good.Name)
	use := p.Run("Take up", equipName, item)
	if good.InUse {
		use = p.Run("Put away", equipName, item, awayOption.IsSet())
	}
	figures := ""
	if ware := g.Shop(p.C.Homebrew).Named(good.Name); ware != nil {
		figures = ware.Summary
	}
	g.offer(p, good.Name, prose.Dotted(g.Coin.Describe(good), figures), good.Value, use)
	if good.Count > 1 && OwnsOutright(p) {
		all := p.Run(fmt.Sprintf("Sell all %d", good.Count), SellName, item, CountOption.IsNumber(int64(good.Count)))
		several := commands.Button{Label: "Give several", Route: p.Route(GiveName, item).Asking(CountOption.Name)}
		p.Offer(append(p.C.Allowed(all), several)...)
	}
}

func (g Game[S]) offerMagic(p *panel.Panel, item MagicItem) {
	var uses []commands.Button
	if item.Usable {
		use := p.Run("Use", "item use", itemOption.Is(item.Name))
		uses = append(uses, use)
		p.Offer(commands.Button{Label: "Use on or for…", Route: use.Route.Asking()})
	}
	g.offer(p, item.Name, prose.Dotted(item.Description, item.Summary), item.Value, uses...)
}

// offer shows the chosen thing with what can be done with it. The commands of /purse pass a magic item on.
func (g Game[S]) offer(p *panel.Panel, name, description string, value int, uses ...commands.Button) {
	item := itemOption.Is(name)
	sell, drop := p.Run("Offer for sale", SellName, item, offerOption.IsSet()), p.Run("Drop", DropName, item)
	if value > 0 {
		sell.Label = "Sell for " + g.Coin.Words(value)
	}
	drop.Grave = true
	p.Say(markup.Bold(name)+markup.Clean(strings.TrimPrefix(description, name)), p.C.Allowed(append(uses, sell, drop)...)...)
	takers := append(table.NamesOf(p.Scene.Party()), loot.StashWord)
	give := commands.Menu{Prompt: "Give it to", Route: p.Route(GiveName, item, receiverOption.Is("")), Choices: commands.ChoicesOf(takers)}
	if give.Route.Fits() {
		p.AddMenu(p.C.AllowedChoices(give))
	}
}

func (g Game[S]) drawStash(p *panel.Panel) error { //nolint:unparam // panel.Page sets the signature
	stash, magic := peekStash(p.C), g.Hoard(p.C.Tx)
	p.Card.Heading = prose.Dotted("The stash", g.Coin.Words(stash.Coins))
	p.Say(prose.Dotted(g.Lines(stash.Goods)...))
	p.Say(commands.Lines(describe(magic)...))
	if len(stash.Goods)+len(magic) == 0 {
		p.Say("It holds no belongings. To put one in, pick it under Gear and give it to the stash.")
	}
	p.Card.SmallPrint = "The party owns it in common. Everyone sees what is taken."
	if !OwnsOutright(p) {
		return nil
	}
	things := commands.ChoicesOf(append(namesOf(magic), stash.Goods.Names()...))
	p.SpreadMenu(commands.Menu{Prompt: "Take one", Route: p.Route(TakeName, itemOption.Is("")), Choices: things})
	if stash.Coins > 0 {
		p.Offer(append(p.C.Allowed(splitButton(stash.Coins)), p.Ask("Take "+g.Coin.Many, TakeName, partOption.Name))...)
	}
	if *g.Purse(p.Who.Sheet()).Coins > 0 {
		pay := p.Route(payName, payeeOption.Is(loot.StashWord)).Asking(forOption.Name)
		p.Offer(commands.Button{Label: "Put in " + g.Coin.Many, Route: pay})
	}
	return nil
}
