package spirit

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/table"
)

const fetchName = "spirit fetch"

var (
	confirmOption = option.Flag("confirm", "RuneQuest: face the Bad Man")
	// hadOption is the Power at which the risk was shown, so that a second press does nothing.
	hadOption      = commands.Carried("had")
	giftOption     = option.Points("power", "RuneQuest: the Power to give it")
	ceremonyOption = option.Points("ceremony", "RuneQuest: what Ceremony adds to Summon")
	hoursOption    = option.Points("points", "RuneQuest: magic points, an hour each")
)

var fetchCommand = &commands.Command{
	Name: fetchName, Description: "Awaken a fetch, or sacrifice Power to it", Example: "/spirit fetch power:3",
	Options: option.WithActor(giftOption, ceremonyOption, confirmOption, hadOption), Access: commands.Players, Mode: commands.Plays,
	Run: commands.Once(hadOption, magician.Replying(fetch)),
}

func fetch(a *act) (commands.Reply, error) {
	power, has := a.Number(giftOption, 1), a.Sheet.Characteristics[table.Power]
	ceremony := a.Number(ceremonyOption, 0)
	if err := casting.CheckCeremony(a.Who, ceremony); err != nil {
		return commands.Reply{}, err
	}
	a.Modifiers = a.Modifiers.With(table.OnSkill, "Ceremony", ceremony)
	switch {
	case a.Number(hadOption, has) != has:
		return commands.Reply{}, refusal.Newf("That button is out of date. Use /spirit fetch again.")
	case a.Sheet.IsShaman():
		return magician.Report(a, scene.Personal, spirits.Feed(a.Rite, power))
	case a.Has(hadOption) || a.Flag(confirmOption, false):
		return magician.Report(a, scene.Personal, spirits.Awaken(a.Rite, power))
	}
	summon, survival := spirits.Prospects(a.Rite, power)
	reply := commands.Whisper(
		markup.Boldf("%s can die for good on this quest.", a.Who.Name),
		fmt.Sprintf("%d Power is given up. The fetch wakes on Summon %d%%. "+
			"Surviving the Bad Man is then %d%%, and without a fetch takes a critical.", power, summon, survival),
	)
	args := []commands.Arg{giftOption.IsNumber(int64(power)), hadOption.IsNumber(int64(has))}
	if ceremony > 0 {
		args = append(args, ceremonyOption.IsNumber(int64(ceremony)))
	}
	return reply.With(a.Button("Face the Bad Man", fetchName, args...)), spirits.MayAwaken(a.Rite, power)
}

var discorporateCommand = &commands.Command{
	Name: "spirit discorporate", Description: "Leave the body", Example: "/spirit discorporate points:2",
	Options: option.WithActor(hoursOption, attempt.ModifierOption), Access: commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) error { return spirits.Discorporate(a.Rite, a.Number(hoursOption, 1)) }),
}

var returnCommand = &commands.Command{
	Name: "spirit return", Description: "Go back to the body early", Example: "/spirit return",
	Options: option.WithActor(), Access: commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) error { return spirits.Return(a.Rite) }),
}

var sightCommand = &commands.Command{
	Name: "spirit sight", Description: "Sense spirits", Example: "/spirit sight",
	Options: option.WithActor(attempt.ModifierOption), Access: commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) error { return spirits.Sense(a.Rite) }),
}
