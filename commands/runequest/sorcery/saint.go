package sorcery

import (
	"lawspeaker/commands"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/commands/runequest/internal/option"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/sorcery"
)

var (
	saintOption = option.Shelved("saint", "Which saint", schools.Saints)
	giftOption  = option.Points("power", "The Power to sacrifice; 1 if not given")
	metalOption = option.Label("on", "For Paslac: the weapon, or the location whose armor it is")
)

var saintCommand = &commands.Command{
	Name: "sorcery saint", Description: "Sacrifice Power towards having a saint as patron", Example: "/sorcery saint saint:Talor power:6",
	Options: option.WithActor(saintOption, giftOption), Access: commands.Players, Mode: commands.Plays,
	Run: withSaint(func(a *act, saint schools.Saint) error {
		return sorcery.Devote(a.Rite, saint, a.Number(giftOption, 1))
	}),
}

var invokeCommand = &commands.Command{
	Name: "sorcery invoke", Description: "Call for a patron saint's blessing, for a point of Power", Example: "/sorcery invoke saint:Talor",
	Options: option.WithActor(saintOption, metalOption), Access: commands.Players, Mode: commands.Plays,
	Run: withSaint(func(a *act, saint schools.Saint) error {
		return sorcery.Invoke(a.Rite, saint, a.Text(metalOption))
	}),
}

func withSaint(run func(*act, schools.Saint) error) commands.Handler {
	return magician.Performing(func(a *act) error {
		saint, err := schools.Saints.Match(a.Sheet.Homebrew, "saint", a.Text(saintOption))
		if err != nil {
			return err
		}
		return run(a, saint)
	})
}
