// Package sorcery is /sorcery and /vessel: RuneQuest's sorcery, but for its casting.
package sorcery

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
)

type act = scene.Act[*sheet.Sheet]

var Families = []*commands.Family{{
	Name: "sorcery", Description: "RuneQuest: a sorcerer's skills, school, saints and familiar",
	Pages: page.Pages(), Parts: parts,
	Commands: []*commands.Command{
		showCommand, learnCommand, seekCommand, schoolCommand, saintCommand, invokeCommand, familiarCommand, dropCommand,
		breatheCommand, forceCommand, strikeCommand, interruptCommand, concentrateCommand,
	},
}, {
	Name: "vessel", Description: "RuneQuest: a sorcerer's Vessel of Power",
	Commands: []*commands.Command{
		vesselShowCommand, investCommand, reachCommand, transferCommand, tokenCommand, embodyCommand, compelCommand, vesselAttackCommand,
		senseCommand,
	},
}}

var (
	showCommand = &commands.Command{
		Name: "sorcery show", Description: "See spells, manipulations and their limits, and what is kept up", Example: "/sorcery show",
		Options: option.WithActor(), Access: commands.Players, Run: magician.Replying(showSorcery),
	}
	vesselShowCommand = &commands.Command{
		Name: "vessel show", Description: "See vested Power, and what it is committed to", Example: "/vessel show",
		Options: option.WithActor(), Access: commands.Players, Run: withVessels(magician.Replying(showSorcery)),
	}
)

func showSorcery(a *act) (commands.Reply, error) {
	s := a.Sheet
	rank := cmp.Or(prose.If(s.Adept, "adept"), prose.Optional("apprentice of %s", s.Master))
	sections := append([]table.Section{
		{Title: "Spells", Lines: sorcery.Limits(s, sorcery.Known(s))}, {Title: "Manipulations", Lines: sorcery.Limits(s, sorcery.Arts())},
	}, s.SorcerySections()...)
	if settings.Vessel.IsOn(s.Homebrew) && len(sorcery.Known(s))+s.VestedPower > 0 {
		career := sorcery.RankOf(s)
		sections = append(sections, table.Section{Title: "Career", Lines: []string{prose.Dotted(career.String(), career.Next())}})
	}
	hint := "No sorcery yet. " + markup.Code("/sorcery learn") + " starts a spell."
	return magician.Show(a, prose.Dotted(s.School, s.Faith().Name, s.Caste, rank), sections, hint), nil
}
