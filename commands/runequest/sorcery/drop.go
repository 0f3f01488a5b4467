package sorcery

import (
	"lawspeaker/commands"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/commands/runequest/internal/option"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table/names"
)

var (
	keptOption    = option.Owned("spell", "Which spell", sorcery.Keeps)
	bearerOption  = &commands.Option{Name: option.Target.Name, Description: "On whom, if it is on several", Suggest: option.Target.Suggest}
	actionsOption = &commands.Option{Name: "actions", Description: "How many each round; 1 if not given", Type: commands.Number, Max: 2}
)

var dropCommand = &commands.Command{
	Name: "sorcery drop", Description: "End a spell that you maintain, or let go one that you hold",
	Example: "/sorcery drop spell:Resist Magic",
	Options: option.WithActor(keptOption, bearerOption), Access: commands.Players, Mode: commands.Plays,
	Run: withKept(func(a *act, spell string) error {
		return sorcery.Drop(a.Rite, spell, a.Text(bearerOption), false)
	}),
}

func withKept(run func(a *act, spell string) error) commands.Handler {
	return magician.Performing(func(a *act) error {
		spell, err := names.Match("maintained or held spell", a.Text(keptOption), sorcery.Keeps(a.Sheet))
		if err != nil {
			return err
		}
		return run(a, spell)
	})
}

var breatheCommand = &commands.Command{
	Name: "sorcery breathe", Description: "Spend actions on fighting for breath against Smother", Example: "/sorcery breathe actions:2",
	Options: option.WithActor(actionsOption), Access: commands.Players, Mode: commands.Plays,
	Run: magician.Performing(func(a *act) error { return sorcery.Breathe(a.Rite, a.Number(actionsOption, 1)) }),
}
