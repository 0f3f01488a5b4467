package cast

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/invocation"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const (
	castRank = 30
	// maxEndable is how many spells have a button that ends them.
	maxEndable = 5
)

var pages = panel.Pages(
	panel.Page{Name: panel.Cast, Under: panel.Top, Draw: withMagic(drawSpells)},
	panel.Page{Name: spellPage, Under: panel.Cast, Options: spellPageOptions, Draw: withMagic(drawSpell)},
)

var parts = []commands.Part{
	panel.Part(panel.Top, castRank, func(p *panel.Panel) {
		if p.IsCaster() && p.CanAct() && table.Senseless(p.Who.Sheet()) == "" {
			p.Offer(p.Open("Cast", panel.Cast))
		}
	}),
	panel.Part(panel.Aid, castRank, func(p *panel.Panel) {
		if p.IsCaster() && p.CanAct() {
			casterOf(p).offerHealing()
		}
	}),
}

func withMagic(draw func(*caster) error) func(*panel.Panel) error {
	return func(p *panel.Panel) error {
		if _, err := invocation.CraftOf(p.C); err != nil {
			return err
		}
		return draw(casterOf(p))
	}
}

// An offer is a spell that can be cast now.
type offer struct {
	commands.Choice
	purpose table.Purpose
	urgency int
}

// offers sorts the caster's spells and macros into those that are ready, likeliest first, and the rest.
func (k *caster) offers() (ready []offer, unready []string) {
	own, _ := k.craft.Spells(k.Who)
	add := func(label string, w wish) bool {
		likeliest, err := w.likeliest()
		if err == nil {
			choice := commands.Choice{Label: label, Value: label, Note: prose.Dotted(terms(likeliest.Preview), w.Summary)}
			ready = append(ready, offer{Choice: choice, purpose: w.Purpose, urgency: w.urgency(likeliest)})
		}
		return err == nil
	}
	for _, macro := range invocation.OwnMacros(k.C) {
		if !slices.Contains(own, macro.Name) {
			add(macro.Name, k.wishFor(macro.Args[0].Value, macro.Args[1:]...))
		}
	}
	for _, spell := range own {
		if !add(spell, k.wishFor(spell)) {
			unready = append(unready, spell)
		}
	}
	slices.SortStableFunc(ready, func(a, b offer) int { return cmp.Compare(b.urgency, a.urgency) })
	return ready, unready
}

// The urgencies of a spell.
const (
	idle = iota
	usual
	atFoe
	forPatient
)

func (w wish) urgency(likeliest aim) int {
	switch {
	case w.Purpose == table.Healing && len(likeliest.at) > 0 && w.need(likeliest.at[0]) > 0:
		return forPatient
	case w.Purpose == table.Harming && w.Who.InFight():
		return atFoe
	case w.Purpose == table.Helping:
		return usual
	default:
		return idle
	}
}

func (k *caster) spellMenu(prompt string, offers []offer) commands.Menu {
	return commands.Menu{
		Prompt: prompt, Route: k.PageRoute(spellPage, invocation.SpellOption.Is("")),
		Choices: table.Map(offers, func(each offer) commands.Choice { return each.Choice }),
	}
}

func drawSpells(k *caster) error {
	k.Card.Heading = prose.Dotted(markup.Clean(k.Who.Name), "cast")
	k.Say(k.State(k.Who))
	ready, unready := k.offers()
	switch {
	case len(ready) > 0:
		k.Say(commands.Headed("Not now", unready...))
	case k.busy != nil:
		k.Say(markup.Clean(k.busy.Error()))
	default:
		k.Say(commands.Lines("No spell can be cast just now.", commands.Headed("Spent, or of no use here", unready...)))
	}
	k.SpreadMenu(k.spellMenu("Which spell?", ready))
	k.offerEndings()
	return nil
}

func (k *caster) offerHealing() {
	ready, _ := k.offers()
	k.AddMenu(k.spellMenu("Heal with a spell", table.Filter(ready, func(each offer) bool { return each.urgency == forPatient })))
}

// offerEndings lets the caster end what they keep up on their own side.
func (k *caster) offerEndings() {
	var buttons []commands.Button
	for _, bearer := range k.friends {
		for _, spell := range slices.Compact(endable(k.C, k.Scene, bearer).Spells()) {
			label := "End " + spell + table.AimedAt(k.Who, []*table.Combatant{bearer})
			buttons = append(buttons, k.Run(label, endCommand.Name, endingOption.Is(spell), bearerOption.Is(lastingRef(bearer))))
		}
	}
	k.Offer(k.C.Allowed(buttons[:min(len(buttons), maxEndable)]...)...)
}
