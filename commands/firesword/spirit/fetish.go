package spirit

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
)

const fetishName = "spirit fetish"

var pointsOption = &commands.Option{
	Name: "points", Description: "The Power that it costs, if not the least that will do", Type: commands.Number, Min: 1, Max: sheet.LargestFetish,
}

var fetishCommand = &commands.Command{
	Name: fetishName, Description: "Bind one of your spirits into a fetish, or make an empty one for a type", Example: "/spirit fetish spirit:healing",
	Options: []*commands.Option{anyOption, pointsOption, whoOption, buttonOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting(runFetish),
}

var giveCommand = &commands.Command{
	Name: "spirit give", Description: "Give a fetish to another character, with its spirit", Example: "/spirit give spirit:Raven target:Priscus",
	Options: []*commands.Option{ownOption, victimOption, whoOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: withSpirit(runGive),
}

var dismissCommand = &commands.Command{
	Name: "spirit dismiss", Description: "Let one of your spirits go for good", Example: "/spirit dismiss spirit:Raven",
	Options: []*commands.Option{ownOption, whoOption},
	Access:  commands.Players, Mode: commands.Plays, Run: acting(runDismiss),
}

func runFetish(r *rite) (commands.Reply, error) {
	spirit := r.named()
	kind, err := chosenKind(r.c)
	if waiting, _ := spirits.Find(r.actor, r.c.Text(anyOption)); spirit == nil && waiting != nil && waiting.Bond == sheet.Pact {
		spirit = waiting
	}
	switch {
	case spirit != nil:
		if spirit, err = spirits.AtHand(r.Fight, r.actor, spirit.Name); err != nil {
			return commands.Reply{}, err
		}
		return r.reportAside(spirits.Bind(r.Fight, r.actor, spirit, r.c.Number(pointsOption, 0), r.c.Dice))
	case err != nil:
		return commands.Reply{}, err
	case r.c.Has(buttonOption):
		return commands.Reply{}, errGone
	default:
		return r.reportAside(spirits.MakeFetish(r.Fight, r.actor, kind, r.c.Number(pointsOption, 1), r.c.Dice))
	}
}

func runGive(r *rite, spirit *sheet.Spirit) (commands.Reply, error) {
	taker, err := r.target()
	if err != nil {
		return commands.Reply{}, err
	}
	if taker.Character == nil || (taker.Side != r.actor.Side && !r.c.IsGM()) {
		return commands.Reply{}, refusal.Newf("A fetish can be given only to a character on your side.")
	}
	return r.report(spirits.Give(r.actor, taker, spirit))
}

func runDismiss(r *rite) (commands.Reply, error) {
	spirit, err := spirits.Find(r.actor, r.c.Text(ownOption))
	if err != nil {
		return commands.Reply{}, err
	}
	if err := roster.MayPart(r.c, r.actor.Character); err != nil {
		return commands.Reply{}, err
	}
	return r.reportAside(spirits.Dismiss(r.actor, spirit, r.c.IsGM()))
}
