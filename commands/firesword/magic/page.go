package magic

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/deed"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/schools"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// usualMost bounds the menus of amounts. The commands take more.
const usualMost = 10

var parts = deed.Links("Magic", panel.Magic, func(p *panel.Panel) bool {
	if p.Who.InFight() {
		return hasServitors(p) || casting.Animates(p.Who)
	}
	return isMember(p) || p.IsCaster()
})

var page = deed.List{
	Name: panel.Magic, Title: "Magic", Under: panel.Top, Show: showCommand,
	Deeds: slices.Concat(fightingDeeds, worshipDeeds, sorceryDeeds, cultDeeds),
}

var fightingDeeds = []deed.Deed{
	{Label: "Call servitors", Command: servitorCommand, When: hasServitors, Routine: true},
	{
		Label: "Order a servitor", Command: servitorCommand, When: deed.InFight, Routine: true,
		Steps: []deed.Step{deed.Pick(servitorOption, "Which?"), deed.From(quarryOption, "Whom does it attack?", deed.Foes)},
	},
	{Label: "Defy a spell", Command: defyCommand, Routine: true, Steps: []deed.Step{deed.Pick(defiedOption, "Which spell?")}},
	{Label: "Borrow a spell", Command: borrowCommand, When: isMember, Steps: []deed.Step{deed.Pick(borrowedOption, "Which spell?")},
		Extras: []*commands.Option{byPrayerOption}},
}

var worshipDeeds = []deed.Deed{
	{Label: "Regain spells", Command: regainCommand, When: hasSpent, Routine: true},
	{Label: "Regain at a temple", Command: regainCommand, Args: inForm(theism.InTemple), When: hasSpent, Routine: true},
	{Label: "Meditate", Command: regainCommand, Args: inForm(theism.ByMeditation), When: hasSpent, Routine: true},
	{
		Label: "Regain one spell first", Command: regainCommand, When: hasSpent, Steps: []deed.Step{deed.Pick(spentOption, "Which spell?")},
		Extras: []*commands.Option{formOption, leaderOption, groundOption, checkOption},
	},
	{Label: "Spend Prayer on a spell", Command: prayCommand, Steps: []deed.Step{deed.Pick(prayedOption, "Which spell?")}},
	{
		Label: "Lead a service", Command: serviceCommand, When: deed.AtPeace, Steps: []deed.Step{deed.Pick(deityOption, "To whom?")},
		Extras: []*commands.Option{presentOption},
	},
	{
		Label: "Sacrifice for a spell", Note: "Give up Power for good, to learn a divine spell", Command: learnCommand, When: deed.AtPeace,
		Steps: []deed.Step{spellStep(learnedOption, theism.Offered)}, Extras: []*commands.Option{atOption, priestOption},
	},
	{Label: "Accept a trade", Note: "Take the latest offer of a spell for one of yours", Command: tradeCommand, When: worships},
	{
		Label: "Trade a spell", Command: tradeCommand, When: worships, Extras: []*commands.Option{middlemanOption},
		Steps: []deed.Step{deed.Pick(givenOption, "What do you give?"), deed.From(partnerOption, "With whom?", deed.Friends)},
		Asks:  []commands.Arg{wantedOption.Is(spells.Prayer)},
	},
	{
		Label: "Make a prayer stick", Command: stickCommand, When: worships,
		Steps: []deed.Step{deed.Count(prayersOption, "Prayer", "point", 3)},
	},
	{Label: "Call on your deity", Command: interveneCommand, When: isMember},
}

var sorceryDeeds = []deed.Deed{
	{
		Label: "Study sorcery", Note: "Spend a week on a spell, with a book or a teacher", Command: learnCommand, When: studies,
		Steps: []deed.Step{spellStep(learnedOption, unknownSorcery)}, Extras: []*commands.Option{researchOption, difficultyOption},
	},
	{
		Label: "Maintain a spell", Command: maintainCommand, When: deed.AtPeace, Extras: []*commands.Option{ceremonyOption},
		Steps: []deed.Step{
			spellStep(keptOption, (*sheet.Sheet).KnownSorcery), deed.From(bearerOption, "On whom?", deed.Friends),
			deed.Count(effectOption, "How much effect?", "point", usualMost),
		},
	},
	{
		Label: "Stop maintaining", Note: "Let a maintained spell go", Command: maintainCommand, Args: []commands.Arg{dropOption.IsSet()},
		Steps: []deed.Step{spellStep(keptOption, maintained), deed.From(bearerOption, "On whom?", deed.Friends)},
	},
	{
		Label: "Summon an elemental", Command: summonCommand, When: studies, Extras: []*commands.Option{ceremonyOption},
		Steps: []deed.Step{
			deed.Pick(elementalOption, "Which kind?"), deed.Count(hitPointsOption, "How strong?", "hit point", 2*usualMost),
			deed.Pick(durationOption, "For how long?"),
		},
	},
	{
		Label: "Release a servitor", Note: "End its service", Command: servitorCommand, Args: []commands.Arg{releaseOption.IsSet()},
		When: hasServitors, Steps: []deed.Step{deed.Pick(servitorOption, "Which?")},
	},
	{
		Label: "Enchant an item", Command: enchantCommand, When: enchants, Extras: []*commands.Option{workOption, metalOption},
		Steps: []deed.Step{
			deed.Pick(enchantmentOption, "With what?"),
			{Option: subjectOption, Prompt: "Which spell or school?", Choices: enchantable, Optional: true},
			deed.Count(amountOption, "How much?", "point", usualMost/2),
		},
	},
	{
		Label: "Improve an enchantment", Note: "Put 1 more Power into an item that you made", Command: enchantCommand, When: enchants,
		Steps: []deed.Step{deed.Pick(workOption, "Which item?")},
	},
	{
		Label: "Brew a potion", Command: potionCommand, When: studies,
		Steps: []deed.Step{deed.Count(intensityOption, "How strong an Aid?", "point", usualMost)},
	},
}

var cultDeeds = []deed.Deed{
	{
		Label: "Join a cult", Note: "An initiate gives up 1 Power, and an adherent 2 checks", Command: joinCommand, When: deed.AtPeace,
		Steps: []deed.Step{deed.Shelved(joinedOption, "Which cult?", cults.Shelf), deed.Pick(rankOption, "As what?")},
	},
	{Label: "Read about a cult", Command: cultCommand, Steps: []deed.Step{deed.Shelved(shownOption, "Which?", cults.Shelf)}},
	{Label: "Leave a cult", Command: renounceCommand, When: worships, Steps: []deed.Step{deed.Pick(renouncedOption, "Which cult?")}},
}

func inForm(form theism.Form) []commands.Arg { return []commands.Arg{formOption.Is(string(form))} }

func isMember(p *panel.Panel) bool { return len(sheet.Of(p.Who).Cults()) > 0 }

func worships(p *panel.Panel) bool { return deed.AtPeace(p) && isMember(p) }

func hasSpent(p *panel.Panel) bool {
	return deed.AtPeace(p) && theism.CanRegain(sheet.Of(p.Who), "")
}

func hasServitors(p *panel.Panel) bool { return len(sheet.Of(p.Who).Servitors) > 0 }

func studies(p *panel.Panel) bool { return deed.AtPeace(p) && knowsSorceryLore(sheet.Of(p.Who)) }

func enchants(p *panel.Panel) bool {
	return deed.AtPeace(p) && !p.Who.Sheet().Ability("Enchant").Unlearned
}

func knowsSorceryLore(s *sheet.Sheet) bool { return table.Rating(s, "Sorcery Lore").Level > 0 }

func unknownSorcery(s *sheet.Sheet) []string {
	known := s.KnownSorcery()
	return table.Filter(spells.Names(s.Homebrew, spells.Sorcery), func(name string) bool { return !slices.Contains(known, name) })
}

func maintained(s *sheet.Sheet) []string {
	return names.Distinct(prose.Each(s.Maintained, func(kept sheet.Maintained) string { return kept.Spell }))
}

func enchantable(p *panel.Panel) []commands.Choice {
	switch s := sheet.Of(p.Who); p.C.Text(enchantmentOption) {
	case sorcery.Resistance, sorcery.Regeneration:
		return nil
	case sorcery.SchoolLore:
		return commands.ChoicesOf(schools.Shelf.Names(s.Homebrew))
	default:
		return commands.ChoicesOf(s.KnownSorcery())
	}
}

// spellStep offers some spells, each with its price in Power and what it does.
func spellStep(option *commands.Option, list func(*sheet.Sheet) []string) deed.Step {
	return deed.From(option, "Which spell?", func(p *panel.Panel) []commands.Choice {
		s := sheet.Of(p.Who)
		return table.Map(list(s), func(name string) commands.Choice {
			spell, _ := spells.Shelf.Get(s.Homebrew, name)
			return commands.Choice{Label: name, Value: name, Note: prose.Dotted(prose.Optional("%d Power", spell.Cost), spell.Summary)}
		})
	})
}
