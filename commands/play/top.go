package play

import (
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
)

var topPage = panel.Page{Name: panel.Top, Draw: drawTop}

func drawTop(p *panel.Panel) error {
	p.Card.Heading = markup.Clean(p.Who.Name)
	p.Say(p.State(p.Who))
	if !p.CanAct() {
		p.Say("For now, the GM says what " + markup.Clean(p.Who.Name) + " does.")
	}
	return nil
}
