package sorcery

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/shamanism"
)

var (
	fasterOption = number("faster", "How many times as fast the spirit is; 1 if not given")
	hideOption   = flag("hide", "Hide from it, in place of escaping")
	senseOption  = number("sense", "Its Spirit Sense, if not three times its Power")
	speechOption = label("skill", "A communication skill to use on it, such as Orate")
)

var danceCommand = &commands.Command{
	Name: "shaman dance", Description: "Escape or hide from a spirit with Spirit Dance", Example: "/shaman dance faster:2",
	Options: options(fasterOption, hideOption, powerOption, senseOption, attempt.ModifierOption), Mode: commands.Rolls,
	Run: acting(func(r *rite) error {
		switch c := r.c; {
		case c.Has(powerOption) || c.Has(senseOption):
			return shamanism.Hide(r.Rite, c.Number(powerOption, 1), c.Number(senseOption, 0))
		case c.Flag(hideOption, false):
			return refusal.Newf("Give the figure that the GM names, as in /shaman dance hide:true power:14")
		default:
			return shamanism.Escape(r.Rite, c.Number(fasterOption, 1))
		}
	}),
}

var speakCommand = &commands.Command{
	Name: "shaman speak", Description: "Talk to a spirit, with a skill held to Spirit Speech", Example: "/shaman speak skill:Orate",
	Options: options(speechOption, attempt.ModifierOption), Mode: commands.Rolls,
	Run: acting(func(r *rite) error { return shamanism.Speak(r.Rite, r.c.Text(speechOption)) }),
}
