// Package cult is /cult.
package cult

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/theism"
	"lawspeaker/storage"
)

type act = scene.Act[*sheet.Sheet]

var Families = []*commands.Family{{
	Name: "cult", Description: "RuneQuest: temples, a worshipper's standing, foci, Warding and magical senses",
	Kinds:    []storage.Stored{worship.Temples},
	Parts:    []commands.Part{focusPart},
	Commands: []*commands.Command{templeCommand, defendCommand, standingCommand, focusCommand, trespassCommand, senseCommand},
}}

// These are what /cult standing has besides the sheet's standings.
const (
	excommunicated = "excommunicated"
	active         = "active"
	favored        = "favored"
)

var standingOption = option.Required(option.OneOf("standing", "What they now are",
	active, string(sheet.Inactive), string(sheet.Sacrilegious), excommunicated, favored))

var standingCommand = &commands.Command{
	Name: "cult standing", Description: "GM: make a worshipper inactive or sacrilegious, take them back, or cast them out",
	Example: "/cult standing standing:inactive character:Harsk",
	Options: []*commands.Option{standingOption, scene.ActorOption, worship.CultOption}, Access: commands.GMs, Mode: commands.Edits,
	Run: worship.Performing(judge),
}

func judge(a *act) error {
	member, err := worship.Member(a, worship.CultOption)
	if err != nil {
		return err
	}
	switch standing := a.Text(standingOption); standing {
	case excommunicated:
		a.Conclude("%s is cast out of the cult of %s, and loses its divine magic.", a.Who.Name, member.Cult)
		theism.Excommunicate(a.Sheet, member.Cult, a.Rite.Now)
		return nil
	case favored:
		return theism.Favor(a.Rite, *member)
	case active:
		member.Standing = ""
	default:
		member.Standing = sheet.Standing(standing)
	}
	if member.Standing == sheet.Sacrilegious {
		a.AskGM("The temple's Find Enemy now marks them as an intruder. Its priests name a penance, the harder the higher the rank.")
	}
	a.Conclude("%s is now %s.", a.Who.Name, member)
	return nil
}

var (
	hasOption   = option.Flag("focus", "Whether you have its focus; without one it takes twice as long, at half the chance")
	habitOption = option.OneOf("use", "How often you cast it, under the setting common_spells", sheet.Often, "usual", sheet.Seldom)
)

var focusCommand = &commands.Command{
	Name: "cult focus", Description: "Say whether a battle magic spell has its focus, or how often you use it",
	Example: "/cult focus spell:Heal focus:false",
	Options: []*commands.Option{worship.KnownOption, hasOption, habitOption, scene.ActorOption}, Access: commands.Players,
	Mode: commands.Edits, Run: worship.Performing(focus),
}

// focusRank puts the button after those that lead to other pages.
const focusRank = 500

var focusPart = panel.Part(panel.Magic, focusRank, func(p *panel.Panel) {
	if len(sheet.Of(p.Who).Battle) > 0 {
		p.Offer(p.Ask("Spell focus", focusCommand.Name, commands.Insist(hasOption.Name)))
	}
})

func focus(a *act) error {
	spell, _, err := worship.Spell(a, worship.KnownOption)
	switch habit := a.Text(habitOption); {
	case err != nil:
		return err
	case a.Has(hasOption) == (habit != ""):
		return refusal.Newf("Give one of focus and use: /cult focus spell:%s focus:false", spell.Name)
	case habit == sheet.Often || habit == sheet.Seldom:
		return battle.Mark(a.Rite, spell, habit, sheet.Often, sheet.Seldom)
	case habit != "":
		return battle.Mark(a.Rite, spell, "", sheet.Often, sheet.Seldom)
	case a.Flag(hasOption, true):
		a.AskGM("A new focus takes an hour's work, by a crafter or a shaman who knows the spell.")
		return battle.Mark(a.Rite, spell, "", sheet.NoFocus)
	default:
		return battle.Mark(a.Rite, spell, sheet.NoFocus, sheet.NoFocus)
	}
}
