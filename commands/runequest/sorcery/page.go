package sorcery

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/deed"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
)

const (
	pageName = "sorcery"
	// usualPower bounds the menus of Power. The commands take more.
	usualPower = 10
)

var parts = deed.Links("Sorcery", pageName, func(p *panel.Panel) bool {
	s := sheet.Of(p.Who)
	return s.IsSorcerer() || len(sorcery.Known(s)) > 0
})

var (
	whichKept  = deed.Pick(keptOption, "Which spell?")
	onWhom     = deed.From(bearerOption, "On whom?", deed.Anyone)
	whichSaint = deed.Shelved(saintOption, "Which saint?", schools.Saints)
)

var page = deed.List{Name: pageName, Title: "Sorcery", Under: panel.Top, Show: showCommand, Deeds: []deed.Deed{
	{Label: "Fight for breath", Command: breatheCommand, Routine: true, Steps: []deed.Step{deed.Count(actionsOption, "With", "action", 2)}},
	{
		Label: "Strike with an animation", Command: strikeCommand, Steps: []deed.Step{deed.From(option.Target, "Whom?", deed.Foes)},
		Extras: []*commands.Option{strikerOption, wieldedOption, visibleOption},
	},
	{
		Label: "Force a barrier", Command: forceCommand, Routine: true,
		Steps: []deed.Step{deed.Pick(barrierOption, "Which?"), deed.From(option.Target, "Who bears it?", deed.Friends)},
	},
	{Label: "Drop a spell", Command: dropCommand, Steps: []deed.Step{whichKept}, Extras: []*commands.Option{bearerOption}},
	{Label: "Learn sorcery", Command: learnCommand, When: deed.AtPeace, Steps: []deed.Step{deed.From(lessonOption, "What?", lessons)}},
	{
		Label: "Seek a teacher", Command: seekCommand, Steps: []deed.Step{deed.Pick(soughtOption, "Whom do you look for?")},
		Extras: []*commands.Option{masterOption},
	},
	{Label: "Enter a school", Command: schoolCommand, Steps: []deed.Step{deed.Shelved(schoolOption, "Which school?", schools.Shelf)}},
	{Label: "Join a sect", Command: schoolCommand, Steps: []deed.Step{deed.Shelved(schoolOption, "Which sect?", schools.Sects)}},
	{Label: "Invoke a saint", Command: invokeCommand, Steps: []deed.Step{whichSaint}, Extras: []*commands.Option{metalOption}},
	{
		Label: "Sacrifice to a saint", Command: saintCommand, When: deed.AtPeace,
		Steps: []deed.Step{whichSaint, deed.Count(giftOption, "How much Power?", "point", usualPower)},
	},
	{
		Label: "Make a familiar", Command: familiarCommand, Asks: []commands.Arg{familiarOption.Is("Wand")},
		Extras: []*commands.Option{lacksOption, animalOption},
	},
	{
		Label: "Release the familiar", Note: "Free it from your service", Command: familiarCommand,
		Args: []commands.Arg{releaseOption.IsSet()},
	},
	{
		Label: "Invest in a Vessel", Command: investCommand, When: playsVessels, Extras: []*commands.Option{vesselOption},
		Steps: []deed.Step{deed.Count(vestedOption, "How much Power?", "point", usualPower)},
	},
	{Label: "Transfer a spell", Command: transferCommand, When: playsVessels, Steps: []deed.Step{whichKept, onWhom}},
	{Label: "Destroy a token", Command: tokenCommand, When: playsVessels, Steps: []deed.Step{whichKept, onWhom}},
	{
		Label: "Make an animal the Vessel", Command: embodyCommand, When: playsVessels,
		Steps: []deed.Step{deed.From(option.Target, "Which?", deed.Friends)}, Extras: []*commands.Option{traitOption, raiseOption},
	},
	{Label: "Feel for the Vessel", Command: senseCommand, When: playsVessels, Asks: []commands.Arg{distanceOption.Is("1 km")}},
	{Label: "Be interrupted", Command: interruptCommand},
	{Label: "Compel the familiar", Command: compelCommand, When: playsVessels},
	{
		Label: "Part with the Vessel", Note: "Only the GM can give it back", Command: reachCommand, When: playsVessels,
		Args: []commands.Arg{reachOption.IsSet()},
	},
}}

func playsVessels(p *panel.Panel) bool { return settings.Vessel.IsOn(p.C.Homebrew) }

// lessons are the manipulations, and then the spells, with each subject of one that has a list of them.
func lessons(p *panel.Panel) []commands.Choice {
	choices := commands.ChoicesOf(sorcery.Arts())
	for _, spell := range sorcery.Book.Shelf.All(p.C.Homebrew) {
		if len(spell.Subjects) == 0 {
			choices = append(choices, commands.Choice{Label: spell.Name, Value: spell.Name, Note: spell.Summary})
		}
		for _, subject := range spell.Subjects {
			name := spell.Name + " " + subject
			choices = append(choices, commands.Choice{Label: name, Value: name, Note: spell.Summary})
		}
	}
	return choices
}
