package play

import (
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
)

var gmPage = panel.Page{Name: panel.GM, ForGM: true, Draw: drawGM}

func drawGM(p *panel.Panel) error {
	p.Card.Heading = markup.Clean(p.C.Campaign.Name)
	return nil
}
