package spirit

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const fetishName = "spirit fetish"

var pointsOption = option.Number("points", "The Power that it costs, if not the least that will do", 1, sheet.LargestFetish)

var fetishCommand = &commands.Command{
	Name: fetishName, Description: "Bind one of your spirits into a fetish, or make an empty one for a type",
	Example: "/spirit fetish spirit:healing",
	Options: []*commands.Option{anyOption, pointsOption, scene.ActorOption, buttonOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting(scene.Personal, runFetish),
}

var giveCommand = &commands.Command{
	Name: "spirit give", Description: "Give a fetish to another character, with its spirit",
	Example: "/spirit give spirit:Raven target:Priscus",
	Options: []*commands.Option{ownOption, victimOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting(scene.Open, withSpirit(runGive)),
}

var dismissCommand = &commands.Command{
	Name: "spirit dismiss", Description: "Let one of your spirits go for good", Example: "/spirit dismiss spirit:Raven",
	Options: []*commands.Option{ownOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Plays, Run: acting(scene.Personal, runDismiss),
}

func runFetish(a *act) (table.Account, error) {
	spirit := namedSpirit(a)
	kind, err := chosenKind(a.Context)
	if waiting, _ := spirits.Find(a.Who, a.Text(anyOption)); spirit == nil && waiting != nil && waiting.Bond == sheet.Pact {
		spirit = waiting
	}
	switch {
	case spirit != nil:
		spirit, err = spirits.AtHand(a.Fight, a.Who, spirit.Name)
		if err != nil {
			return nil, err
		}
		return spirits.Bind(a.Fight, a.Who, spirit, a.Number(pointsOption, 0), a.Dice)
	case err != nil:
		return nil, err
	case a.Has(buttonOption):
		return nil, errGone
	default:
		return spirits.MakeFetish(a.Fight, a.Who, kind, a.Number(pointsOption, 1), a.Dice)
	}
}

func runGive(a *act, spirit *sheet.Spirit) (table.Account, error) {
	taker, err := a.FindOr(targetOption, a.Who)
	if err != nil {
		return nil, err
	}
	if taker.Character == nil || (taker.Side != a.Who.Side && !a.IsGM()) {
		return nil, refusal.Newf("A fetish can be given only to a character on your side.")
	}
	return spirits.Give(a.Who, taker, spirit)
}

func runDismiss(a *act) (table.Account, error) {
	spirit, err := spirits.Find(a.Who, a.Text(ownOption))
	if err != nil {
		return nil, err
	}
	if err := roster.MayPart(a.Context, a.Who.Character); err != nil {
		return nil, err
	}
	return spirits.Dismiss(a.Fight, a.Who, spirit, a.IsGM())
}
