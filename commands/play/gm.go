package play

import (
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

// gmPage is only a heading. The families add what waits for the GM, and a button for each job.
var gmPage = panel.Page{Name: panel.GM, ForGM: true, Draw: drawGM}

func drawGM(p *panel.Panel) error {
	p.Card.Heading = prose.Dotted(markup.Clean(p.C.Campaign.Name), p.Scene.Now.String())
	return nil
}
