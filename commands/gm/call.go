package gm

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const callName = "call for"

var (
	secretOption = &commands.Option{Name: "secret", Type: commands.Flag, Internal: true}
	// termsOption has the pick of a skill lead to a form for the terms of the roll.
	termsOption = &commands.Option{Name: "terms", Type: commands.Flag, Internal: true}
)

var callPage = panel.Page{
	Name: "call", Under: panel.GM, ForGM: true, Options: []*commands.Option{secretOption, termsOption}, Draw: drawCall,
}

func drawCall(p *panel.Panel) error {
	p.Card.Heading = "Call for a roll"
	if !slices.ContainsFunc(p.Scene.Party(), func(who *table.Combatant) bool { return !who.Down() && !who.ActsInSecret() }) {
		p.Say("Nobody of the party is up to make one.")
		return nil
	}
	route, self := commands.To(callName), "call"
	openly, secretly := p.Open("In the open", self), p.Open("In secret", self, secretOption.IsSet())
	withTerms := p.Open("Modifier, or who rolls", self, termsOption.IsSet())
	switch {
	case p.C.Has(secretOption):
		route.Args = []commands.Arg{secretOption.IsSet()}
		p.Say("Pick a skill. It is rolled for the whole party now, and only you are told.")
		p.Offer(openly, withTerms)
	case p.C.Has(termsOption):
		route = route.Asking(attempt.ModifierOption.Name, attempt.AgainstOption.Name, "who", secretOption.Name, attempt.NoteOption.Name)
		p.Say("Pick a skill, and then give its modifier, who opposes it, or who rolls.")
		p.Offer(openly, secretly)
	default:
		p.Say("Pick a skill. The whole party gets one button to roll it.")
		p.Offer(secretly, withTerms)
	}
	offerSkills(p, route.Picking(attempt.WhatOption.Name))
	return nil
}

// offerSkills lists the characteristics, and then every skill that anyone can try or one of the party has.
func offerSkills(p *panel.Panel, route commands.Route) {
	blank := p.C.Game.NewSheet()
	isForAnyone := func(skill string) bool {
		_, err := attempt.Of(p.C.WithArgs(nil), blank, blank.Ability(skill))
		return err == nil
	}
	skills := table.Filter(blank.StandardSkills(), isForAnyone)
	for _, who := range p.Scene.Party() {
		skills = append(skills, who.Sheet().Core().SkillNames()...)
	}
	all := slices.Concat(table.CharacteristicsOf(blank).Names, names.Distinct(skills))
	p.SpreadMenu(commands.Menu{Prompt: "Skill", Route: route, Choices: commands.ChoicesOf(all)})
}
