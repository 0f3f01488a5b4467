package magic

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/deed"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/theism"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// usualPoints bounds the menus of amounts. The commands take more.
const usualPoints = 10

var parts = deed.Links("Magic", panel.Magic, func(p *panel.Panel) bool {
	s := sheet.Of(p.Who)
	return !p.Who.InFight() && len(s.Cults)+len(s.Battle)+len(s.Divine) > 0
})

var whichCult = deed.Pick(deityOption, "Which god?")

var page = deed.List{Name: panel.Magic, Title: "Magic", Under: panel.Top, Show: showCommand, Deeds: []deed.Deed{
	{Label: "Pray for a day", Command: regainCommand, When: deed.AtPeace, Routine: true},
	{
		Label: "Pray for a spell", Note: "Regain divine magic at a temple, a point a day", Command: regainCommand, When: deed.AtPeace,
		Steps:  []deed.Step{deed.Pick(spentOption, "Which spell?"), deed.Count(daysOption, "For how long?", "day", usualPoints)},
		Extras: []*commands.Option{placeOption},
	},
	{
		Label: "Keep the high holy day", Note: "Regain divine magic at the year's great service", Command: regainCommand,
		When: deed.AtPeace,
		Args: []commands.Arg{formOption.Is(string(theism.HighHolyDay))}, Steps: []deed.Step{whichCult},
		Extras: []*commands.Option{placeOption},
	},
	{
		Label: "Lead worship", Command: serviceCommand, When: deed.AtPeace,
		Steps:  []deed.Step{whichCult, deed.Pick(dayOption, "On which day?")},
		Extras: []*commands.Option{placeOption},
	},
	{
		Label: "Learn battle magic", Note: "Learn a spell that your cult teaches", Command: learnCommand, When: deed.AtPeace,
		Steps: []deed.Step{lessons(spells.Battle), pricedSizes()}, Extras: []*commands.Option{placeOption},
	},
	{
		Label: "Sacrifice for a spell", Note: "Give up POW for good, to learn divine magic", Command: learnCommand, When: deed.AtPeace,
		Steps: []deed.Step{lessons(spells.Divine), sizes("How many points, at 1 POW each?")}, Extras: []*commands.Option{placeOption},
	},
	{
		Label: "Join a cult, or rise in one", Note: "Be tested for a rank; an initiate gives 1 POW", Command: joinCommand,
		When:  deed.AtPeace,
		Steps: []deed.Step{deed.From(joinedOption, "Which cult?", cultsOwnFirst), deed.Pick(rankOption, "As what?")},
	},
	{Label: "Read about a cult", Command: cultCommand, Steps: []deed.Step{deed.From(shownOption, "Which?", cultsOwnFirst)}},
	{Label: "Call on your god", Note: "Divine intervention costs POW for good", Command: interveneCommand, Steps: []deed.Step{whichCult}},
	{
		Label: "Enchant an item", Note: "Put POW into an item, for good", Command: enchantCommand, When: deed.AtPeace,
		Steps: []deed.Step{
			deed.Pick(sortOption, "Which enchantment?"), {Option: subjectOption, Prompt: "Of what?", Choices: subjects, Optional: true},
		},
		Asks: []commands.Arg{workOption.Is("Talisman")}, Extras: []*commands.Option{powerOption, termsOption, ceremonyOption},
	},
	{Label: "Forget battle magic", Note: "Make room for another spell", Command: removeCommand, When: deed.AtPeace, Steps: []deed.Step{
		deed.Among(worship.KnownOption, "Which spell?", func(p *panel.Panel) []string { return sheet.Of(p.Who).Battle.Names() }),
	}},
	{
		Label: "Leave a cult", Note: "Give up your place in it", Command: renounceCommand, When: deed.AtPeace,
		Steps: []deed.Step{deed.Pick(worship.CultOption, "Which cult?")},
	},
}}

func sizes(prompt string) deed.Step {
	return deed.Count(worship.PointsOption, prompt, "point", usualPoints)
}

// pricedSizes says what each size of the chosen battle spell costs to learn.
func pricedSizes() deed.Step {
	step := sizes("How many points in all?")
	plain := step.Choices
	step.Choices = func(p *panel.Panel) []commands.Choice {
		name := strings.TrimSuffix(p.C.Text(learnedOption), " ("+string(spells.Battle.Kind)+")")
		spell, _ := spells.Battle.Get(p.C.Homebrew, name)
		choices := plain(p)
		for at := range choices {
			choices[at].Note = sheet.Lunars.Words(battle.Price(sheet.Of(p.Who), battle.Lesson{Spell: spell, Points: at + 1}))
		}
		return choices
	}
	return step
}

// lessons offers the spells of a book that the character's cults list.
func lessons(book spells.Book) deed.Step {
	return deed.From(learnedOption, "Which spell?", func(p *panel.Panel) (choices []commands.Choice) {
		s := sheet.Of(p.Who)
		listed := table.First(taught(s), func(one spells.Repertoire) bool { return one.Kind == book.Kind })
		for _, name := range names.Distinct(listed.Known) {
			name, _ = spells.CutPoints(name)
			spell, _ := book.Get(s.Homebrew, name)
			value := name + " (" + string(book.Kind) + ")"
			choices = append(choices, commands.Choice{Label: name, Value: value, Note: spell.Summary})
		}
		return choices
	})
}

func cultsOwnFirst(p *panel.Panel) (choices []commands.Choice) {
	for _, cult := range cults.Shelf.All(p.C.Homebrew) {
		choice := commands.Choice{Label: cult.Name, Value: cult.Name, Note: cult.Summary}
		if sheet.Of(p.Who).Membership(cult.Name) != nil {
			choices = slices.Insert(choices, 0, choice)
		} else {
			choices = append(choices, choice)
		}
	}
	return choices
}

// subjects are a matrix's spells or the metals. Any other enchantment has none.
func subjects(p *panel.Panel) []commands.Choice {
	switch s := sheet.Of(p.Who); relics.Sort(p.C.Text(sortOption)) {
	case relics.Matrix:
		return commands.ChoicesOf(names.Distinct(slices.Concat(s.Battle.Names(), s.Divine.Names())))
	case relics.Metal:
		ritual, _ := spells.Divine.Get(s.Homebrew, "Enchant")
		return commands.ChoicesOf(ritual.Subjects)
	default:
		return nil
	}
}
