package spirit

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/commands/runequest/internal/option"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/spirits"
)

var (
	fasterOption = option.Points("faster", "How many times as fast the spirit is; 1 if not given")
	hideOption   = option.Flag("hide", "Hide from it, in place of escaping")
	senseOption  = option.Points("sense", "Its Spirit Sense, if not three times its Power")
	speechOption = option.Label("skill", "A communication skill to use on it, such as Orate")
)

var danceCommand = &commands.Command{
	Name: "shaman dance", Description: "Escape or hide from a spirit with Spirit Dance", Example: "/shaman dance faster:2",
	Options: option.WithActor(fasterOption, hideOption, powerOption, senseOption, attempt.ModifierOption), Access: commands.Players,
	Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) error {
		switch {
		case a.Has(powerOption) || a.Has(senseOption):
			return spirits.Hide(a.Rite, a.Number(powerOption, 1), a.Number(senseOption, 0))
		case a.Flag(hideOption, false):
			return refusal.Newf("Give the figure that the GM names, as in /shaman dance hide:true power:14")
		default:
			return spirits.Escape(a.Rite, a.Number(fasterOption, 1))
		}
	}),
}

var speakCommand = &commands.Command{
	Name: "shaman speak", Description: "Talk to a spirit, with a skill held to Spirit Speech", Example: "/shaman speak skill:Orate",
	Options: option.WithActor(speechOption, attempt.ModifierOption), Access: commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) error { return spirits.Speak(a.Rite, a.Text(speechOption)) }),
}
