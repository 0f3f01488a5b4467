package sorcery

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/commands/runequest/internal/option"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
)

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
	hint := "No sorcery yet. " + markup.Code("/sorcery learn") + " starts a spell."
	return magician.Show(a, prose.Dotted(s.School, rank), sections, hint), nil
}
