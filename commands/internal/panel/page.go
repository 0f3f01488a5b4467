// Package panel draws the pages of /play. A family declares its own pages, and adds parts to the pages of others.
package panel

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
)

// The pages from which the others branch.
const (
	// Top is a character's panel, and More holds what does not fit there.
	Top  = "me"
	More = "more"
	// Roll is where a character's skills are rolled.
	Roll = "roll"
	// Sheet is a character's sheet, and Gear what they carry.
	Sheet = "sheet"
	Gear  = "gear"
	// GM is the GM's panel.
	GM = "gm"
)

// The GM's pages to which several families add. Person and Patient are about someone.
const (
	Fight    = "fight"
	NPCs     = "npcs"
	Person   = "person"
	Patient  = "patient"
	Reward   = "reward"
	Session  = "session"
	Settings = "settings"
	World    = "world"
)

// A Page is one screen of /play.
type Page struct {
	// Name is one short word, since every control on the page carries it.
	Name string
	// Under is the page to which its Back button leads.
	Under string
	// ForGM pages are the GM's own. Any other is about one character, or a creature that the GM plays.
	ForGM bool
	// OfOne makes a GM's page one about a character or a creature too.
	OfOne bool
	// Stays has the page shown again after one of its commands has run. Otherwise the top of the panel is.
	Stays bool
	// Options hold what has been chosen so far. They are carried over from a command that has options of the same names.
	Options []*commands.Option
	// Draw comes before the parts that families add. A page of parts alone needs none.
	Draw func(*Panel) error
}

// Pages declares some, for a family.
func Pages(pages ...Page) (declared []*commands.Command) {
	for _, page := range pages {
		command := &commands.Command{
			Name: commands.ToPage(page.Name).Command, Example: "/" + commands.PlayName,
			Options: page.Options, Access: commands.GMs, Run: page.Show,
		}
		if page.isOfOne() {
			command.Options = append([]*commands.Option{scene.ActorOption}, page.Options...)
		}
		if !page.ForGM {
			command.Access = commands.Players
		}
		declared = append(declared, command)
	}
	return declared
}

// Show draws the page for the caller.
func (page Page) Show(c *commands.Context) (commands.Reply, error) {
	p, err := open(c, !page.isOfOne())
	if err != nil {
		return commands.Reply{}, err
	}
	if page.Draw != nil {
		if err := page.Draw(p); err != nil {
			return commands.Reply{}, err
		}
	}
	for _, part := range c.Catalog.Parts(c.Game, page.Name) {
		part.Add(c, p.draft)
	}
	if page.Under != "" {
		p.Offer(p.Open("Back", page.Under))
	}
	back := page.returnsTo()
	if p.Who != nil && back != GM {
		back = commands.PageOf(back, p.Ref().Value)
	}
	if p.Form != nil {
		p.Form.Route = p.Form.Route.ReturningTo(back)
		return commands.Reply{Form: p.Form, Private: true}, nil
	}
	message := p.Rerouted(func(route commands.Route) commands.Route { return route.ReturningTo(back) })
	return commands.Reply{Message: message, Data: p.Data, Private: true}, nil
}

func (page Page) isOfOne() bool { return page.OfOne || !page.ForGM }

func (page Page) returnsTo() string {
	switch {
	case page.Stays:
		return page.Name
	case page.ForGM:
		return GM
	default:
		return Top
	}
}

// Part adds to a page. The parts of a page come in the order of their ranks, and so do the buttons that they offer.
func Part(page string, rank int, add func(*Panel)) commands.Part {
	return commands.Part{Page: page, Rank: rank, Add: func(c *commands.Context, draft *commands.Draft) {
		add(over(c, scene.Of(c, draft), draft))
	}}
}

// Link is a part that is only a button to another page.
func Link(page string, rank int, label, to string) commands.Part {
	return Part(page, rank, func(p *Panel) { p.Offer(p.Open(label, to)) })
}

// An Errand is a button that opens a command's form, for its required options and those listed. See commands.Route.Asking.
type Errand struct {
	Label, Command string
	Options        []string
}

// Errands is a part that is only some such buttons.
func Errands(page string, rank int, errands ...Errand) commands.Part {
	return Part(page, rank, func(p *Panel) {
		for _, errand := range errands {
			p.Offer(p.Ask(errand.Label, errand.Command, errand.Options...))
		}
	})
}
