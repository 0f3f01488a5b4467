package sorcery

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/shamanism"
	"lawspeaker/rules/table"
)

const fetchName = "spirit fetch"

var (
	confirmOption = flag("confirm", "RuneQuest: face the Bad Man")
	// hadOption is the Power at which the risk was shown, so that a second press does nothing.
	hadOption      = commands.Carried("had")
	ceremonyOption = number("ceremony", "RuneQuest: what Ceremony adds to Summon")
	hoursOption    = number("points", "RuneQuest: magic points, an hour each")
)

var fetchCommand = &commands.Command{
	Name: fetchName, Description: "Awaken a fetch, or sacrifice Power to it", Example: "/spirit fetch power:3",
	Options: options(number(giftOption.Name, "RuneQuest: the Power to give it"), ceremonyOption, confirmOption, hadOption), Mode: commands.Plays, Run: replying((*rite).fetch),
}

func (r *rite) fetch() (commands.Reply, error) {
	c := r.c
	power, has := c.Number(giftOption, 1), r.Sheet.Characteristics[table.Power]
	ceremony := c.Number(ceremonyOption, 0)
	if err := casting.CheckCeremony(r.Who, ceremony); err != nil {
		return commands.Reply{}, err
	}
	switch r.Modifiers = r.Modifiers.With(table.OnSkill, "Ceremony", ceremony); {
	case c.Number(hadOption, has) != has:
		return commands.Reply{}, refusal.Newf("That button is out of date. Use /spirit fetch again.")
	case r.Sheet.IsShaman():
		return r.aside(shamanism.Feed(r.Rite, power))
	case c.Has(hadOption) || c.Flag(confirmOption, false):
		return r.aside(shamanism.Awaken(r.Rite, power))
	}
	summon, survival := shamanism.Prospects(r.Rite, power)
	reply := commands.Whisper(
		markup.Boldf("%s can die for good on this quest.", r.Who.Name),
		fmt.Sprintf("%d Power is given up. The fetch wakes on Summon %d%%. Surviving the Bad Man is then %d%%, and without a fetch takes a critical.", power, summon, survival),
	)
	args := []commands.Arg{giftOption.IsNumber(int64(power)), hadOption.IsNumber(int64(has)), whoOption.Is(scene.Ref(r.Who))}
	if ceremony > 0 {
		args = append(args, ceremonyOption.IsNumber(int64(ceremony)))
	}
	route := commands.To(fetchName, args...)
	return reply.With(commands.Button{Label: "Face the Bad Man", Route: route}), shamanism.MayAwaken(r.Rite, power)
}

var discorporateCommand = &commands.Command{
	Name: "spirit discorporate", Description: "Leave the body", Example: "/spirit discorporate points:2",
	Options: options(hoursOption, attempt.ModifierOption), Mode: commands.Rolls,
	Run: acting(func(r *rite) error { return shamanism.Discorporate(r.Rite, r.c.Number(hoursOption, 1)) }),
}

var returnCommand = &commands.Command{
	Name: "spirit return", Description: "Go back to the body early", Example: "/spirit return",
	Options: options(), Mode: commands.Rolls, Run: acting(func(r *rite) error { return shamanism.Return(r.Rite) }),
}

var sightCommand = &commands.Command{
	Name: "spirit sight", Description: "Sense spirits", Example: "/spirit sight",
	Options: options(attempt.ModifierOption), Mode: commands.Rolls, Run: acting(func(r *rite) error { return shamanism.Sense(r.Rite) }),
}
