// Package fight is RuneQuest's part of a combatant's panel: what is in hand, aim, range and mount.
package fight

import (
	"fmt"
	"strconv"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

const (
	pageName   = "stance"
	ordersPage = "orders"
	setName    = "combat set"
	linkRank   = 10
)

var Families = []*commands.Family{{
	Name:  commands.PlayName,
	Pages: panel.Pages(panel.Page{Name: pageName, Under: ordersPage, Stays: true, Draw: draw}),
	Parts: []commands.Part{panel.Link(ordersPage, linkRank, "Aim, range, mount", pageName)},
}}

func draw(p *panel.Panel) error {
	if !p.Who.InFight() {
		return refusal.Newf("%s is in no fight here.", p.Who.Name)
	}
	p.Card.Heading = prose.Dotted(markup.Clean(p.Who.Name), "aim, range and mount")
	p.Say(markup.Clean(prose.Labelled("In hand", prose.Each(combat.InHand(p.Who), describeItem))))
	if !p.CanAct() {
		return nil
	}
	a := arena.In(p.C, p.Scene)
	if foes := p.Foes(); len(foes) > 0 {
		offerRange(p, a, foes[0])
		offerAim(p, a, foes[0])
	}
	offerMount(p)
	offerHelpless(p, a)
	if p.C.IsGM() {
		p.Offer(commands.Button{Label: "Distance", Route: placing(p).Asking(commands.Insist("distance"))})
	}
	p.Card.SmallPrint = "An aimed blow waits for strike rank 10, at half chance. Changing weapons takes 3 ranks."
	return nil
}

func describeItem(item core.Weapon) string {
	return item.Name + prose.If(item.ArmorPoints > 0, fmt.Sprintf(" (%d of %d AP)", item.PointsLeft(), item.ArmorPoints))
}

func declaring(p *panel.Panel, a *arena.Arena, args ...commands.Arg) commands.Route {
	return a.Route(arena.DeclareName, append([]commands.Arg{p.Ref()}, args...)...)
}

func placing(p *panel.Panel, args ...commands.Arg) commands.Route {
	return commands.To(setName, append([]commands.Arg{{Name: "who", Value: scene.Ref(p.Who)}}, args...)...)
}

func offerRange(p *panel.Panel, a *arena.Arena, foe *table.Combatant) {
	usual, longest := combat.Ranges(p.Who)
	gap := p.Who.Gap(foe)
	p.Say(prose.Dotted(
		prose.If(gap > table.MeleeGap, markup.Clean(foe.Name)+" is "+prose.Count(gap, "pace")+" off"),
		prose.If(usual > 0, fmt.Sprintf("Full chance within %d paces, half within %d", usual, longest))))
	label, band := "Say it is long range", string(table.LongRange)
	if p.Who.Order.Range == table.LongRange {
		label, band = "Usual range", "usual"
	}
	if usual > 0 || p.Who.Order.Range == table.LongRange {
		p.Offer(p.C.Allowed(commands.Button{Label: label, Route: declaring(p, a, arena.RangeOption.Is(band))})...)
	}
}

func offerAim(p *panel.Panel, a *arena.Arena, foe *table.Combatant) {
	order, places := p.Who.Order, a.Rules.Features().Locations(foe)
	if order.Aimed {
		stop := commands.Button{Label: "Stop aiming", Route: declaring(p, a, arena.LocationOption.Is(table.None))}
		p.Say("Aiming at the "+markup.Clean(order.Aim)+".", p.C.Allowed(stop)...)
	}
	if len(places) == 0 {
		return
	}
	strike := table.Strike{Attacker: p.Who, Defender: foe, Manner: order.Manner}
	strike.Aimed, strike.Aim = true, places[0]
	note := prose.Optional("%s to hit", panel.Chance(a.Rules.Outlook(a.Fight, strike).Attack))
	route := declaring(p, a, arena.TargetOption.Is(scene.Ref(foe)), arena.AimedOption.IsSet(), arena.LocationOption.Is(""))
	menu := commands.Menu{Prompt: "Aim at", Route: route}
	for _, place := range places[:min(len(places), commands.MaxChoices)] {
		menu.Choices = append(menu.Choices, commands.Choice{Label: place, Value: place, Note: note})
	}
	p.AddMenu(p.C.AllowedChoices(menu))
}

func offerMount(p *panel.Panel) {
	if p.Who.Mount != "" {
		dismount := commands.Button{Label: "Dismount", Route: placing(p, commands.Arg{Name: "mount", Value: table.None})}
		p.Say("Riding "+markup.Clean(p.Who.Mount)+".", dismount)
		return
	}
	mounts, note := p.C.Game.Mounts(), "You fight no better than your Ride, "+strconv.Itoa(combat.Riding(p.Who))
	menu := commands.Menu{Prompt: "Mount", Route: placing(p, commands.Arg{Name: "mount"})}
	for _, mount := range mounts[:min(len(mounts), commands.MaxChoices)] {
		menu.Choices = append(menu.Choices, commands.Choice{Label: mount, Value: mount, Note: note})
	}
	p.AddMenu(menu)
}

func offerHelpless(p *panel.Panel, a *arena.Arena) {
	menu := commands.Menu{Prompt: "Strike someone helpless", Route: a.Route(arena.AttackName, p.Ref(), arena.TargetOption.Is(""))}
	for _, foe := range table.OnSide(a.Visible(), p.Who.Side.Other()) {
		if foe.Down() && !sheet.Of(foe).Dead && len(menu.Choices) < commands.MaxChoices {
			menu.Choices = append(menu.Choices, commands.Choice{Label: foe.Name, Value: scene.Ref(foe)})
		}
	}
	p.AddMenu(p.C.AllowedChoices(menu))
}
