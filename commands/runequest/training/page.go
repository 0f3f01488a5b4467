package training

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/trade"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/training"
)

var page = panel.Page{
	Name: "study", Under: panel.More, Stays: true, Options: []*commands.Option{{Name: "skill", Internal: true}}, Draw: draw,
}

func offerStudy(p *panel.Panel) {
	if trade.OwnsOutright(p) && casting.Undisturbed(p.Who) == nil {
		p.Offer(p.Open("Training", page.Name))
	}
}

func draw(p *panel.Panel) error {
	s := sheet.Of(p.Who)
	p.Card.Heading = prose.Dotted(markup.Clean(p.Who.Name), "training", sheet.Lunars.Words(*s.Purse().Coins))
	if s.Study != nil {
		stop := p.Run("Give up", "checks train", stopOption.IsSet())
		stop.Grave = true
		left := max(0, s.Study.Until-p.Scene.Now)
		p.Say(markup.Clean(prose.Capital(s.Study.String()))+", for "+left.Span()+" more.", p.C.Allowed(stop)...)
		p.Card.SmallPrint = "It ends as the GM passes time."
		return nil
	}
	var own []string
	menu := commands.Menu{Prompt: "Which skill?", Route: p.PageRoute("study", skillOption.Is(""))}
	for _, skill := range training.Subjects(s) {
		offer, err := training.Quote(s, skill, false)
		if err != nil {
			continue
		}
		note := fmt.Sprintf("%d%% · %s", offer.Level, offer.Terms())
		menu.Choices = append(menu.Choices, commands.Choice{Label: skill, Value: skill, Note: note})
		if offer.Teacher != "" {
			own = append(own, skill)
		}
		if skill == p.C.Text(skillOption) {
			offerBoth(p, offer)
		}
	}
	p.Say(markup.Clean(prose.Labelled("Your own teachers ask less for", own)))
	p.SpreadMenu(menu)
	p.Card.SmallPrint = "Training adds 1d3, once the GM has passed its time. Research does if an experience roll succeeds."
	return nil
}

func offerBoth(p *panel.Panel, taught training.Offer) {
	skill := skillOption.Is(taught.Skill)
	title := markup.Boldf("%s %d%%", taught.Skill, taught.Level)
	p.Say(title+" with a teacher · "+markup.Clean(taught.Terms()), p.C.Allowed(panel.Main(p.Run("Train", "checks train", skill)))...)
	if alone, err := training.Quote(sheet.Of(p.Who), taught.Skill, true); err == nil {
		p.Say("Alone · "+alone.Terms(), p.C.Allowed(p.Run("Research", researchCommand.Name, skill))...)
	}
}
