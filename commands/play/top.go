package play

import (
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
)

var topPage = panel.Page{Name: panel.Top, Draw: drawTop}

func drawTop(p *panel.Panel) error {
	p.Card.Heading = markup.Clean(p.Who.Name)
	return nil
}
