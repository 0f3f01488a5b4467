package roll

import (
	"cmp"
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const (
	pageRank = 20
	// maxSituations leaves room in a control's id.
	maxSituations = 2
	// nothingChosen is the value of a menu's choice that takes back the others.
	nothingChosen = table.None
)

// The page's terms are its own options, since each has a choice for none.
var (
	situationOption = &commands.Option{Name: attempt.ModifierOption.Name}
	watchersOption  = &commands.Option{Name: attempt.SecretOption.Name}
)

var pages = panel.Pages(panel.Page{
	Name: panel.Roll, Under: panel.Top, Options: []*commands.Option{situationOption, watchersOption}, Draw: drawPage,
})

var parts = []commands.Part{
	panel.Part(panel.Top, pageRank, func(p *panel.Panel) {
		if table.Senseless(p.Who.Sheet()) == "" {
			p.Offer(p.Open("Roll", panel.Roll))
		}
	}),
}

// watchers are who can see a roll, with the values of attempt.SecretOption.
var watchers = []commands.Choice{
	{Label: "Everyone sees it", Value: nothingChosen},
	{Label: "The GM and I see it", Value: "gm"},
	{Label: "Only I see it", Value: "me"},
	{Label: "Only the GM sees it", Value: "blind"},
}

func drawPage(p *panel.Panel) error {
	c := p.C
	c.Args = table.Filter(c.Args, func(arg commands.Arg) bool { return !slices.Contains(names.Split(arg.Value), nothingChosen) })
	terms := table.Filter(c.Args, func(arg commands.Arg) bool { return arg.Name != attempt.ActorOption.Name })
	attempt.Conceal(c, p.Who)
	if _, err := attempt.Modifiers(c); err != nil {
		return err
	}
	p.Card.Heading = prose.Dotted(markup.Clean(p.Who.Name), "roll")

	route := p.Route(commandName, append(slices.Clone(terms), attempt.WhatOption.Is(""))...)
	own, untrained := skillsInOrder(p)
	odds := chances{c: c, sheet: p.Who.Sheet(), known: map[string]string{}}
	p.SpreadMenu(commands.Menu{Prompt: "Skill", Route: route, Choices: odds.choices(own)})
	p.SpreadMenu(commands.Menu{Prompt: "Untrained skill", Route: route, Choices: odds.choices(untrained)})
	if len(p.Menus) == 0 {
		p.Say(markup.Clean(p.Who.Name) + " can use no skill just now.")
	}
	addTerms(p, terms)

	asking := func(label string, options ...string) commands.Button {
		return commands.Button{Label: label, Route: p.Route(commandName, terms...).Asking(options...)}
	}
	p.Offer(
		asking("Dice", attempt.TimesOption.Name, attempt.NoteOption.Name),
		asking("Opposed or special", attempt.AgainstOption.Name, attempt.ResistanceOption.Name, attempt.ModifierOption.Name,
			attempt.DifficultyOption.Name),
	)
	return nil
}

// skillsInOrder puts first what was rolled lately, and then the sheet's best.
func skillsInOrder(p *panel.Panel) (own, untrained []string) {
	sheet := p.Who.Sheet()
	_, untrained = table.AbilityNames(sheet)
	own = append(sheet.Core().SkillsByLevel(), table.CharacteristicsOf(sheet).Names...)
	var recent []string
	for _, again := range p.Recent() {
		isSkill := slices.Contains(own, again.Label) || slices.Contains(untrained, again.Label)
		if isSkill && again.Route.Command == commandName && !slices.Contains(recent, again.Label) {
			recent = append(recent, again.Label)
		}
	}
	isOlder := func(skill string) bool { return !slices.Contains(recent, skill) }
	// What nobody can do without training would only lengthen the menu. It can still be typed.
	isWorthTrying := func(skill string) bool { return isOlder(skill) && sheet.Ability(skill).Level > 0 }
	return append(recent, table.Filter(own, isOlder)...), table.Filter(untrained, isWorthTrying)
}

// addTerms says what the next roll's terms are, and adds the menus that change them.
func addTerms(p *panel.Panel, terms []commands.Arg) {
	changing := func(option *commands.Option) commands.Route {
		others := table.Filter(terms, func(arg commands.Arg) bool { return arg.Name != option.Name })
		return p.PageRoute(panel.Roll, append(others, option.Is(""))...)
	}
	situations := []commands.Choice{{Label: "Nothing special", Value: nothingChosen}}
	for _, step := range stepsOf(p.C.Game) {
		situations = append(situations, commands.Choice{Label: prose.Signed(step), Value: fmt.Sprintf("%+d", step)})
	}
	for _, situation := range p.C.Game.Features().Situations {
		choice := commands.Choice{Label: prose.Capital(situation.Name), Value: situation.Name}
		choice.Note = prose.If(situation.Aspect == table.OnSkill, prose.Signed(situation.Amount))
		situations = append(situations, choice)
	}
	// The last of a long list are for blows, which are not rolled here.
	situations = situations[:min(len(situations), commands.MaxChoices)]
	p.AddMenu(commands.Menu{Prompt: "Situation", Route: changing(situationOption), Choices: situations, Most: maxSituations})
	p.AddMenu(commands.Menu{Prompt: "Who sees it", Route: changing(watchersOption), Choices: watchers})

	chosen := cmp.Or(p.C.Text(watchersOption), nothingChosen)
	if seen := table.First(watchers, func(choice commands.Choice) bool { return choice.Value == chosen }); seen != nil {
		p.Say(prose.Dotted(prose.Optional("Situation: %s", p.C.Text(situationOption)), seen.Label))
	}
}

// stepsOf lists the plain numbers that a GM is likely to name.
func stepsOf(game table.Game) []int {
	if game.Features().Percentile {
		return []int{50, 30, 20, 10, 5, -5, -10, -20, -30, -50}
	}
	return []int{5, 3}
}
