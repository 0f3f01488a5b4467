package standing

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

const (
	pageName   = "standing"
	awardsName = "honors"
	pageRank   = 300
)

var pages = panel.Pages(
	panel.Page{Name: pageName, Under: panel.More, Stays: true, Draw: drawPage},
	panel.Page{Name: awardsName, Under: pageName, Stays: true, Draw: drawHonors},
)

var morePart = panel.Part(panel.More, pageRank, func(p *panel.Panel) {
	if p.Who.Character != nil {
		p.Offer(p.Open("Standing", pageName))
	}
})

func drawPage(p *panel.Panel) error {
	shown, err := showCommand.Run(p.C)
	if err != nil {
		return err
	}
	p.Card.Heading, shown.Text, _ = strings.Cut(shown.Text, "\n")
	p.Say(shown.Text, shown.Buttons...)
	p.Explain(p.Ask("Use clout", cloutCommand.Name, "request", "with", "skill", "modifier"))
	if p.C.Controls(p.Who.Character.Owner) {
		addOwners(p, sheet.Of(p.Who))
	}
	p.Offer(commands.Button{Label: "Institutions", Route: commands.To(institutionCommand.Name)})
	if p.C.IsGM() {
		p.Offer(p.Open("Award", awardsName))
	}
	return nil
}

// addOwners adds what someone who has only borrowed the character may not do.
func addOwners(p *panel.Panel, s *sheet.Sheet) {
	p.Explain(p.Ask("Seek influence", influenceCommand.Name, withOption.Name))
	if len(s.Ties) > 0 {
		p.Explain(p.Ask("Lend influence", lendCommand.Name, withOption.Name))
	}
	favors := commands.Menu{
		Prompt: "Trade influence for a favor", Route: p.Route(favorCommand.Name, withOption.Is("")),
		Choices: commands.ChoicesOf(s.TieNames()),
	}
	p.AddMenu(p.C.AllowedChoices(favors))
	if len(s.Titles) > 0 {
		p.Offer(p.Ask("Give up a title", revokeCommand.Name))
	}
}

func drawHonors(p *panel.Panel) error {
	if !p.C.IsGM() {
		return refusal.Newf("Only the GM awards fame, ties and titles.")
	}
	p.Card.Heading = prose.Dotted(markup.Clean(p.Who.Name), "awards")
	p.Explain(
		p.Ask("Fame or favor", awardCommand.Name, "count", "with", "for", "points"),
		p.Ask("Tie", relateCommand.Name),
		p.Ask("Title", conferCommand.Name, "of", "patron_status", "patron_fte", "mounted"),
		commands.Button{Label: "Institution", Route: commands.To(institutionCommand.Name).Asking()},
	)
	if len(sheet.Of(p.Who).Ties) > 0 {
		p.Explain(p.Ask("Introduce", introduceCommand.Name))
	}
	return nil
}
