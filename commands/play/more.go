package play

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

var morePage = panel.Page{Name: panel.More, Under: panel.Top, Draw: drawMore}

func drawMore(p *panel.Panel) error {
	p.Card.Heading = prose.Dotted(markup.Clean(p.Who.Name), "more")
	p.Explain(p.Ask("Look up", "rule", commands.Insist("what")), p.Ask("Odds", "odds", commands.Insist("what"), "against", "modifier"))
	if p.Who.Character != nil && !p.Who.Character.NPC {
		p.Explain(p.Run("Progress", "character progress"))
	}
	p.Explain(p.Run("My data", "privacy show"))
	return nil
}
