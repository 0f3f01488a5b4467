package character

import (
	"cmp"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

const (
	keepPageName = "keep"
	sheetRank    = 60
	importsRank  = 20
	keepRank     = 900
)

var tabOption = &commands.Option{Name: "tab", Choices: prose.Strings(roster.Tabs)}

var pages = panel.Pages(
	panel.Page{Name: panel.Sheet, Under: panel.Top, Stays: true, Options: []*commands.Option{tabOption}, Draw: drawSheet},
	panel.Page{Name: keepPageName, Under: panel.More, Draw: drawKeeping},
)

var parts = []commands.Part{
	panel.Link(panel.Top, sheetRank, "Sheet", panel.Sheet),
	panel.Link(panel.More, keepRank, "Characters", keepPageName),
	panel.Part(panel.NPCs, importsRank, offerImports),
}

func drawSheet(p *panel.Panel) error {
	sheet := p.Who.Sheet()
	conceal(p.C, sheet)
	open := cmp.Or(roster.Tab(p.C.Text(tabOption)), roster.Figures)
	p.Card.Heading = prose.Dotted(markup.Clean(p.Who.Name), strings.ToLower(open.String()))
	if p.Who.Character != nil && open == roster.Figures {
		roster.AddLikeness(p.C, p.Message, p.Who.Character)
	}
	p.Say(cmp.Or(roster.DescribeTabs(sheet, open), "Nothing yet."))
	for _, tab := range roster.Tabs {
		if tab != open && roster.DescribeTabs(sheet, tab) != "" {
			p.Offer(p.Open(tab.String(), panel.Sheet, tabOption.Is(tab.String())))
		}
	}
	if p.Who.Character != nil {
		p.Offer(p.Ask("Change", roster.SetName, roster.ValueOption.Name))
		p.Offer(p.C.Allowed(p.Run("Describe", describeName))...)
	}
	p.Data = dataOf(sheet)
	return nil
}

// drawKeeping is about having characters at all: taking up another, and parting with this one.
func drawKeeping(p *panel.Panel) error {
	c := p.C
	p.Card.Heading = prose.Dotted(markup.Clean(p.Who.Name), "characters")
	p.Explain(
		commands.Button{Label: "List", Route: commands.To(listCommand.Name)},
		commands.Button{Label: "Another", Route: roster.JoinButton.Route},
		p.Ask("Import", roster.ImportName, fileOption.Name, textOption.Name, nameOption.Name),
	)
	character := p.Who.Character
	if character == nil {
		return nil
	}
	p.Explain(p.Ask("Export", exportName, formatOption.Name))
	if c.Controls(character.Owner) {
		retire := p.Run("Retire", retireName)
		retire.Grave = true
		p.Explain(append(c.Allowed(retire), p.Ask("Hand over", giveCommand.Name, recipientOption.Name))...)
	}
	return nil
}
