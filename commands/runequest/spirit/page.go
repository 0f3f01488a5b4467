package spirit

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/deed"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// usualPoints bounds the menus of amounts. The commands take more.
const usualPoints = 10

var parts = deed.Links("Spirits", panel.Spirits, func(p *panel.Panel) bool {
	s := sheet.Of(p.Who)
	return s.IsShaman() || s.Assistant || len(s.Spirits) > 0
})

var (
	whichSpirit = deed.Pick(spiritOption, "Which spirit?")
	somePower   = deed.Count(giftOption, "How much Power?", "point", usualPoints)
	// anyPower stands for the figure that the GM names.
	anyPower = powerOption.Is("10")
)

var page = deed.List{Name: panel.Spirits, Title: "Spirits", Under: panel.Top, Show: showCommand, Deeds: []deed.Deed{
	{Label: "Return to the body", Command: returnCommand, Routine: true},
	{Label: "Sense spirits", Command: sightCommand, Routine: true},
	{Label: "Return from the dead", Command: resurrectCommand},
	{Label: "Attack in spirit combat", Command: combatCommand, Steps: []deed.Step{deed.From(option.Target, "Whom?", opponents)}},
	{
		Label: "Break off spirit combat", Note: "Withdraw at once", Command: combatCommand, When: deed.InFight, Routine: true,
		Args: []commands.Arg{withdrawOption.Is(atOnce)}, Steps: []deed.Step{deed.From(option.Target, "With whom?", deed.Foes)},
	},
	{Label: "Possess a beaten foe", Command: possessCommand, When: isShaman, Steps: []deed.Step{deed.From(option.Target, "Whom?", fallen)}},
	{
		Label: "Leave the body", Command: discorporateCommand,
		Steps: []deed.Step{deed.Count(hoursOption, "For how long?", "hour", usualPoints)},
	},
	{
		Label: "Hunt a spell spirit", Command: searchCommand, When: isShaman, Extras: []*commands.Option{timeOption, trapOption},
		Steps: []deed.Step{deed.From(huntedOption, "Of which spell?", battleSpells)},
	},
	{
		Label: "Hunt another spirit", Note: "The GM gives its Power", Command: searchCommand, When: isShaman,
		Asks: []commands.Arg{huntedOption.Is("Ghost"), anyPower}, Extras: []*commands.Option{timeOption, trapOption, sentientOption},
	},
	{Label: "Summon a spirit", Command: summonCommand, Steps: []deed.Step{whichSpirit}, Extras: []*commands.Option{hoursOption}},
	{Label: "Escape a spirit", Command: danceCommand, When: isShaman, Extras: []*commands.Option{fasterOption}},
	{Label: "Hide from a spirit", Note: "The GM gives its Power", Command: danceCommand, When: isShaman, Asks: []commands.Arg{anyPower}},
	{Label: "Speak to a spirit", Command: speakCommand, When: isShaman, Extras: []*commands.Option{speechOption}},
	{
		Label: "Fight a spirit for its spell", Command: learnCommand, When: deed.AtPeace,
		Steps: []deed.Step{deed.From(spellOption, "Which spell?", battleSpells)},
	},
	{Label: "Seek a shaman", Command: seekCommand, Steps: []deed.Step{deed.Pick(askedOption, "What do you ask for?")}},
	{Label: "Awaken or feed a fetch", Command: fetchCommand, When: deed.AtPeace, Steps: []deed.Step{somePower}},
	{Label: "Follow a tradition", Command: traditionCommand, Steps: []deed.Step{deed.Shelved(traditionOption, "Which?", traditions.Shelf)}},
	{
		Label: "Worship a spirit", Command: worshipCommand, Extras: []*commands.Option{flockOption},
		Steps: []deed.Step{deed.Count(offeredOption, "What do you offer?", "magic point", usualPoints)},
	},
	{Label: "Break a taboo", Note: "Lose a tradition's abilities, until the GM restores them", Command: tabooCommand},
	{Label: "Dismiss a spirit", Command: dismissCommand, Steps: []deed.Step{whichSpirit}},
}}

func isShaman(p *panel.Panel) bool { return sheet.Of(p.Who).IsShaman() }

// opponents start with a spirit that the character has summoned.
func opponents(p *panel.Panel) []commands.Choice {
	if spirit := spirits.Summoned(sheet.Of(p.Who)); spirit != nil {
		return append(commands.ChoicesOf([]string{spirit.Name}), deed.Foes(p)...)
	}
	return deed.Foes(p)
}

func fallen(p *panel.Panel) []commands.Choice {
	return deed.People(table.Filter(table.OnSide(p.Scene.Visible(), p.Who.Side.Other()), (*table.Combatant).Down))
}

// battleSpells offers a variable spell at one point more than the character knows.
func battleSpells(p *panel.Panel) []commands.Choice {
	s := sheet.Of(p.Who)
	return table.Map(spells.Battle.Shelf.All(s.Homebrew), func(spell spells.Spell) commands.Choice {
		points := spell.Least()
		if held := s.Battle.Of(spell.Name); held != nil && spell.Variable {
			points = held.Points + 1
		}
		name := spell.Name + prose.If(spell.Variable, fmt.Sprint(" ", points))
		return commands.Choice{Label: name, Value: name, Note: spell.Summary}
	})
}
