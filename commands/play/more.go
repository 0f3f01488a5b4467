package play

import (
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

var morePage = panel.Page{Name: panel.More, Under: panel.Top, Draw: drawMore}

func drawMore(p *panel.Panel) error {
	p.Card.Heading = prose.Dotted(markup.Clean(p.Who.Name), "more")
	return nil
}
