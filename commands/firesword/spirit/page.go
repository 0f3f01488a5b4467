package spirit

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/deed"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var parts = deed.Links("Spirits", panel.Spirits, func(p *panel.Panel) bool {
	s := sheet.Of(p.Who)
	return len(s.Spirits) > 0 || spirits.IsShaman(s) || spirits.IsDiscorporate(p.Who)
})

var whichSpirit = deed.From(ownOption, "Which spirit?", func(p *panel.Panel) []commands.Choice {
	return table.Map(sheet.Of(p.Who).Spirits, func(spirit *sheet.Spirit) commands.Choice {
		note := prose.Dotted(fmt.Sprint("POW ", spirit.Power), spirit.Kind(p.C.Homebrew).Summary)
		return commands.Choice{Label: spirit.Name, Value: spirit.Name, Note: note}
	})
})

var whom = deed.From(victimOption, "Whom?", deed.Foes)

var page = deed.List{Name: panel.Spirits, Title: "Spirits", Under: panel.Top, Show: showCommand, Deeds: []deed.Deed{
	{Label: "Return to the body", Command: returnCommand, Routine: true},
	{Label: "Resist the passion", Command: resistCommand, Routine: true},
	{
		Label: "Call on a spirit", Command: useCommand, Routine: true,
		Steps: []deed.Step{
			whichSpirit, deed.Pick(whatOption, "For what?"),
			{Option: targetOption, Prompt: "On whom?", Choices: spellTargets, Optional: true},
		},
	},
	{Label: "Attack in spirit combat", Command: combatCommand, Steps: []deed.Step{whom}, Extras: []*commands.Option{withdrawOption}},
	{
		Label: "Send a spirit to attack", Command: combatCommand, Steps: []deed.Step{whichSpirit, whom},
		Extras: []*commands.Option{withdrawOption, messageOption},
	},
	{Label: "Win a spirit's service", Command: bargainCommand, Steps: []deed.Step{whichSpirit, deed.From(wayOption, "How?", ways)}},
	{
		Label: "Bind a spirit", Note: "Give up Power for good, to bind it into a fetish", Command: fetishCommand,
		Args: []commands.Arg{buttonOption.IsSet()}, Steps: []deed.Step{whichSpirit}, Extras: []*commands.Option{pointsOption},
	},
	{
		Label: "Call a spirit back", Note: "Summon one that serves you", Command: summonCommand, Routine: true,
		Args: []commands.Arg{buttonOption.IsSet()}, Steps: []deed.Step{whichSpirit},
	},
	{
		Label: "Summon a spirit", Note: "Call a new one, whose service you must then win", Command: summonCommand,
		Args: []commands.Arg{anotherOption.IsSet()}, Steps: []deed.Step{deed.Shelved(kindOption, "Which type?", kinds.Shelf)},
		Extras: []*commands.Option{sizeOption, nameOption, formOption},
	},
	{
		Label: "Look with the sight", Command: sightCommand, Routine: true,
		Steps: []deed.Step{deed.From(targetOption, "At whom?", deed.Anyone)},
	},
	{Label: "Interpret a dream", Command: dreamCommand, Routine: true, Steps: []deed.Step{deed.From(targetOption, "Whose?", deed.Friends)}},
	{Label: "Leave the body", Command: discorporateCommand},
	{Label: "Channel a spirit", Command: channelCommand, Steps: []deed.Step{whichSpirit}},
	{Label: "Learn a shamanic skill", Command: learnCommand, When: deed.AtPeace, Steps: []deed.Step{deed.Pick(skillOption, "Which?")}},
	{Label: "Awaken a fetch", Command: fetchCommand, Extras: []*commands.Option{nameOption, totemOption}},
	{
		Label: "Make an empty fetish", Note: "Give up Power for good, for a fetish to bind a spirit into later", Command: fetishCommand,
		When: deed.AtPeace, Steps: []deed.Step{deed.Shelved(kindOption, "For which type?", kinds.Shelf)},
		Extras: []*commands.Option{pointsOption},
	},
	{
		Label: "Choose when to withdraw", Command: tacticsCommand, Routine: true,
		Steps: []deed.Step{deed.Pick(withdrawOption, "When do you break off spirit combat?")},
	},
	{
		Label: "Choose a champion", Note: "Name the spirit that meets attackers first", Command: tacticsCommand, Routine: true,
		When: hasSpirits, Steps: []deed.Step{deed.Among(championOption, "Which?", champions)},
	},
	{Label: "Give a fetish away", Command: giveCommand, Steps: []deed.Step{whichSpirit, deed.From(victimOption, "To whom?", deed.Friends)}},
	{Label: "Dismiss a spirit", Command: dismissCommand, Steps: []deed.Step{whichSpirit}},
}}

func hasSpirits(p *panel.Panel) bool { return len(sheet.Of(p.Who).Spirits) > 0 }

func champions(p *panel.Panel) []string { return append(spirits.Names(sheet.Of(p.Who)), table.None) }

// spellTargets are none if the spirit is to roll a skill.
func spellTargets(p *panel.Panel) []commands.Choice {
	spell, isSpell := spells.Shelf.Get(p.C.Homebrew, p.C.Text(whatOption))
	spirit, err := spirits.Find(p.Who, p.C.Text(ownOption))
	switch {
	case err != nil || !isSpell || !slices.Contains(spirits.SpellsOf(sheet.Of(p.Who), spirit), p.C.Text(whatOption)):
		return nil
	case spell.IsHostile():
		return deed.Foes(p)
	default:
		return deed.Friends(p)
	}
}

func ways(p *panel.Panel) []commands.Choice {
	spirit, err := spirits.Find(p.Who, p.C.Text(ownOption))
	if err != nil {
		return nil
	}
	return table.Map(spirits.Ways(p.Who, spirit), func(way spirits.Way) commands.Choice {
		return commands.Choice{Label: wayLabel(sheet.Of(p.Who), spirit, way), Value: string(way)}
	})
}
