package gm

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/explain"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// maxGlanced is how many of the party the top page has room for, and maxListed how many any other page lists.
const (
	maxGlanced = 8
	maxListed  = 25
)

func addGlance(p *panel.Panel) {
	if party := p.Scene.Party(); len(party) > 0 {
		p.Say(listUpTo(maxGlanced, party, func(who *table.Combatant) string { return glance(p, who) }), p.Open("Party", partyPage.Name))
	}
}

// listUpTo gives a line to each of the first of some people, and counts the rest.
func listUpTo(most int, people []*table.Combatant, line func(*table.Combatant) string) string {
	lines := prose.Each(people[:min(most, len(people))], line)
	return commands.Lines(append(lines, prose.If(len(people) > most, fmt.Sprintf("… and %d more.", len(people)-most)))...)
}

// glance is someone in one line: their condition, magic points, spells, money and checks.
func glance(p *panel.Panel, who *table.Combatant) string {
	return prose.Dotted(markup.Bold(who.Name), figures(p, who))
}

func figures(p *panel.Panel, who *table.Combatant) string {
	state := p.State(who)
	if who.Character == nil {
		return state
	}
	owed := records.Banks.Get(p.C.Tx, commands.Key(who.CharacterID)).Left()
	return prose.Dotted(state, money(who.Sheet()), prose.If(owed > 0, prose.Count(owed, "check")+" to roll"))
}

// money is the one asset that has no name.
func money(sheet table.Sheet) string {
	for asset, count := range sheet.Assets() {
		if asset.Name == "" {
			return fmt.Sprintf("%d %s", count, asset.Category.Name)
		}
	}
	return ""
}

var partyPage = panel.Page{Name: "party", Under: panel.GM, ForGM: true, Draw: drawParty}

func drawParty(p *panel.Panel) error {
	p.Card.Heading = "The party"
	party := p.Scene.Party()
	p.Say(listUpTo(maxListed, party, func(who *table.Combatant) string { return prose.Dotted(glance(p, who), playedBy(who)) }))
	unclaimed := table.Filter(table.CharactersAmong(p.Scene.Everyone()), func(who *table.Combatant) bool {
		return !who.Character.NPC && !slices.Contains(party, who)
	})
	p.Card.SmallPrint = markup.Clean(prose.Labelled("Unclaimed", table.NamesOf(unclaimed)))
	note := func(who *table.Combatant) string { return figures(p, who) }
	p.SpreadMenu(menuOfPeople("Open a character", panel.Person, slices.Concat(party, unclaimed), note))
	offerRetired(p, false)
	if len(party) > 0 {
		p.Offer(panel.Main(p.Open("Compare a skill", comparePage.Name)))
	}
	p.Offer(makeButton)
	p.Offer(p.C.Allowed(sampleButton)...)
	return nil
}

func playedBy(who *table.Combatant) string {
	if player := who.Character.Player(); player != "" {
		return markup.User(player)
	}
	return ""
}

// offerRetired adds a menu that brings back one of the retired NPCs, or one of the other retired characters.
func offerRetired(p *panel.Panel, ofNPCs bool) {
	route := commands.To(retireName, commands.Arg{Name: "back", Value: "true"}).Picking(roster.Option.Name)
	menu := commands.Menu{Prompt: "Bring back from retirement", Route: route}
	for _, each := range roster.List(p.C) {
		if each.Retired && each.NPC == ofNPCs {
			menu.Choices = append(menu.Choices, commands.Choice{Label: each.Name(), Value: roster.Ref(&each.Character).Value})
		}
	}
	p.AddMenu(menu)
}

var skillOption = &commands.Option{Name: "skill", Internal: true}

var comparePage = panel.Page{Name: "compare", Under: "party", ForGM: true, Options: []*commands.Option{skillOption}, Draw: drawCompare}

func drawCompare(p *panel.Panel) error {
	skill := p.C.Text(skillOption)
	p.Card.Heading = cmp.Or(skill, "Compare a skill")
	offerSkills(p, commands.ToPage("compare").Picking(skillOption.Name))
	if skill == "" {
		p.Say("Pick one, to see it side by side for the whole party.")
		return nil
	}
	p.Card.Add(commands.Section{Fields: sideBySide(p.Scene.Party(), skill)})
	p.Offer(p.C.Allowed(p.Run("Call for it", callName, attempt.WhatOption.Is(skill)))...)
	return nil
}

// sideBySide gives each one's level in a skill as things stand, best first. Those who cannot use it come last.
func sideBySide(party []*table.Combatant, skill string) (fields []commands.Field) {
	type rated struct {
		commands.Field
		level int
	}
	var all []rated
	for _, who := range party {
		each := rated{Field: commands.Field{Name: who.Name, Value: "cannot use it"}, level: math.MinInt}
		if ability, err := table.FindAbility(who.Sheet(), skill); err == nil && ability.Barred == "" {
			roll := table.Attempt{Ability: ability}.Begin()
			each.Value, each.level = markup.Clean(strings.TrimPrefix(explain.Skill(roll), skill+" ")), roll.Effective
		}
		all = append(all, each)
	}
	slices.SortStableFunc(all, func(a, b rated) int { return cmp.Compare(b.level, a.level) })
	for _, each := range all {
		fields = append(fields, each.Field)
	}
	return fields
}
