package purse

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/trade"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
)

var meansPage = panel.Page{Name: "means", Under: panel.Gear, Stays: true, Draw: drawMeans}

func offerMeans(p *panel.Panel) {
	if p.Who.Character != nil && !p.Who.InFight() {
		p.Offer(p.Open("Living", meansPage.Name))
	}
}

func drawMeans(p *panel.Panel) error {
	s := sheet.Of(p.Who)
	p.Card.Heading = prose.Dotted(markup.Clean(p.Who.Name), "living", sheet.Coins(s.Silver))
	p.Say(commands.Lines(describeLiving(s), list("Estates", s.Estates), list("Followers", s.Followers), describeCargo(s.Cargo)))
	p.Offer(p.Run("Grades", gradesCommand.Name))
	if !trade.OwnsOutright(p) {
		return nil
	}
	if s.Silver+s.Invested > 0 {
		p.Offer(p.Ask("Invest", investCommand.Name, commands.Insist(stakeOption.Name)))
	}
	p.Offer(p.Ask("Hire", hireCommand.Name, wageOption.Name, trade.CountOption.Name, supporterOption.Name))
	p.Offer(p.Ask("Buy land or office", bribeCommand.Name))
	if s.Cargo == nil {
		p.Offer(p.Ask("Trading run", tradeCommand.Name, cargoOption.Name, pooledOption.Name, volatileOption.Name))
	} else {
		p.Offer(p.C.Allowed(p.Run("Go to market", marketName))...)
	}
	followers := commands.ChoicesOf(s.FollowerNames())
	p.AddMenu(commands.Menu{Prompt: "Dismiss", Route: p.Route(dismissCommand.Name, servingOption.Is("")), Choices: followers})
	return nil
}
