package gm

import (
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/table"
)

var timePage = panel.Page{Name: "time", Under: panel.GM, ForGM: true, Draw: drawTime}

func drawTime(p *panel.Panel) error {
	w, now := ward.In(p.C, p.Scene), p.Scene.Now
	p.Card.Heading = "It is " + now.String()
	p.Say("As time passes, wounds mend, magic points return and spells end. It stops for healers while someone is dying.")
	p.Offer(
		panel.Main(w.TimeButton("Until sunrise", now.NextSunrise())), w.TimeButton("An hour", now+table.Hour),
		w.TimeButton("A day", now+table.Day), w.TimeButton("3 days", now+3*table.Day), w.TimeButton("A week", now+table.Week),
		p.Ask("Another span", ward.TimeName),
	)
	offerEpisodeEnd(p)
	return nil
}
