package quest

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/quests"
	"lawspeaker/rules/table"
)

const (
	pageName   = "quest"
	gmPageName = "quests"
	pageRank   = 310
	// lineRank puts a quest under way on the panel itself, after what the table waits for.
	lineRank = 12
)

var pages = panel.Pages(
	panel.Page{Name: pageName, Under: panel.Top, Stays: true, Draw: drawPage},
	panel.Page{Name: gmPageName, Under: panel.GM, ForGM: true, Stays: true, Draw: drawForGM},
)

var parts = []commands.Part{
	panel.Part(panel.Top, lineRank, func(p *panel.Panel) {
		if v, found := open(p.C); found && p.Who.Character != nil {
			p.Say(markup.Clean(v.Name)+": "+v.where(), p.Open("Quest", pageName))
		}
	}),
	panel.Link(panel.World, pageRank, "Quest", gmPageName),
}

// describe puts the channel's quest on a page, if there is one.
func describe(p *panel.Panel) (v venture, found bool) {
	p.Card.Heading = "No quest in this channel"
	v, found = open(p.C)
	if found {
		var rest string
		p.Card.Heading, rest, _ = strings.Cut(v.status(), "\n")
		p.Say(rest)
	}
	return v, found
}

func drawPage(p *panel.Panel) error {
	v, found := describe(p)
	if !found {
		return nil
	}
	c := p.C
	p.Offer(c.Allowed(
		panel.Main(p.Run("Answer the call", joinName)),
		p.Run("Obey", answerName), p.Run("Refuse", answerName, obeyOption.Is("false")),
	)...)
	if _, err := v.Of(p.Who); err == nil {
		addQuesters(p, v)
	}
	p.Offer(c.Allowed(p.Run("Turn away", leaveName))...)
	return nil
}

// addQuesters adds what someone can do once they have answered the call.
func addQuesters(p *panel.Panel, v venture) {
	if p.C.Allows(p.Route(sacrificeCommand.Name, thingOption.Is("an oath"))) {
		p.Explain(p.Ask("Sacrifice", sacrificeCommand.Name, thingOption.Name, powerOption.Name, silverOption.Name))
	}
	if !v.Stage.Before(quests.Scenes) && v.Part(p.Who.CharacterID).Will(p.Who) > 0 {
		p.Explain(p.Ask("Spend will", willName))
	}
	if p.C.Allows(p.Route(resistCommand.Name)) {
		p.Explain(p.Ask("Resist", resistCommand.Name))
	}
}

func drawForGM(p *panel.Panel) error {
	v, found := describe(p)
	if !found {
		p.Explain(panel.Main(p.Ask("Begin a quest", startCommand.Name)))
		return nil
	}
	p.Offer(p.C.Allowed(table.Filter(v.controls(), func(button commands.Button) bool { return isForGM(p.C, button) })...)...)
	if len(v.Offerings) > len(v.Boons) {
		p.Explain(p.Ask("Boon", boonCommand.Name))
	}
	if p.C.Allows(commands.To(sceneName)) {
		p.Explain(p.Ask("Name a scene", sceneName))
	}
	if len(v.seen(true)) > 0 {
		p.Explain(p.Ask("Compel", compelCommand.Name), p.Ask("Award", awardCommand.Name))
	}
	p.Explain(p.Ask("Conclude", endName))
	return nil
}

func isForGM(c *commands.Context, button commands.Button) bool {
	return c.Catalog.Command(button.Route.Command).In(c.Game).Access == commands.GMs
}
