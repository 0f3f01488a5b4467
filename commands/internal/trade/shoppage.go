package trade

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table/wealth"
)

const (
	shopPage   = "shop"
	pricesPage = "prices"
	pricesRank = 400
)

var (
	sectionOption = &commands.Option{Name: "shelf", Internal: true}
	browsing      = []*commands.Option{sectionOption, itemOption}
)

func (g Game[S]) shopPage() panel.Page {
	return panel.Page{Name: shopPage, Under: panel.Gear, Stays: true, Options: browsing, Draw: g.drawShop}
}

func (g Game[S]) pricesPage() panel.Page {
	return panel.Page{
		Name: pricesPage, Under: panel.World, ForGM: true, Stays: true, Options: browsing, Draw: g.drawPrices,
	}
}

func (g Game[S]) drawShop(p *panel.Panel) error { //nolint:unparam // panel.Page sets the signature
	coins := *g.Purse(p.Who.Sheet()).Coins
	p.Card.Heading = prose.Dotted("The shop", markup.Clean(p.Who.Name)+" has "+g.Coin.Words(coins))
	ware := g.browse(p, shopPage, g.shop(p.C).Sold())
	if ware == nil {
		return nil
	}
	buy := panel.Main(p.Run("Buy for "+g.Coin.Words(ware.Price), buyName, itemOption.Is(ware.Name)))
	buttons := p.C.Allowed(buy)
	if len(buttons) > 0 && coins >= 2*ware.Price {
		buttons = append(buttons, commands.Button{Label: "Buy several", Route: buy.Route.Asking(CountOption.Name)})
	}
	short := prose.If(ware.Price > coins, g.Coin.Words(ware.Price-coins)+" short")
	p.Say(prose.Dotted(g.describeWare(*ware), short), buttons...)
	return nil
}

func (g Game[S]) drawPrices(p *panel.Panel) error { //nolint:unparam // panel.Page sets the signature
	p.Card.Heading = "Shop prices"
	p.Offer(p.Ask("New ware", repriceName, newPriceOption.Name))
	if ware := g.browse(p, pricesPage, g.shop(p.C)); ware != nil {
		item := itemOption.Is(ware.Name)
		p.Say(g.describeWare(*ware),
			commands.Button{Label: "Set its price", Route: p.Route(repriceName, item).Asking(newPriceOption.Name)},
			p.Run("Not for sale", repriceName, item, newPriceOption.IsNumber(0)), p.Run("The list's price", repriceName, item))
	}
	return nil
}

func (g Game[S]) describeWare(ware wealth.Ware) string {
	return prose.Dotted(markup.Bold(ware.Name), g.price(ware), markup.Clean(ware.Summary))
}

func (g Game[S]) price(ware wealth.Ware) string {
	if ware.Price == 0 {
		return "not sold"
	}
	return g.Coin.Words(ware.Price)
}

// browse shows one section of a shop with the way to the others, and returns the ware that is chosen, if one is.
func (g Game[S]) browse(p *panel.Panel, page string, shop wealth.Shop) *wealth.Ware {
	sections := shop.Sections()
	if len(sections) == 0 {
		p.Say("Nothing is for sale.")
		return nil
	}
	shown := sections[max(0, slices.Index(sections, p.C.Text(sectionOption)))]
	chosen := shop.Named(p.C.Text(itemOption))
	if chosen != nil {
		shown = chosen.Section
	}
	var wares []commands.Choice
	for _, ware := range shop.In(shown) {
		wares = append(wares, commands.Choice{Label: ware.Name, Value: ware.Name, Note: prose.Dotted(g.price(ware), ware.Summary)})
	}
	p.SpreadMenu(commands.Menu{Prompt: shown, Route: p.PageRoute(page, itemOption.Is("")), Choices: wares})
	for _, section := range sections {
		if section != shown {
			p.Offer(p.Open(section, page, sectionOption.Is(section)))
		}
	}
	return chosen
}
