package magic

import (
	"lawspeaker/commands"
	"lawspeaker/rules/firesword/sorcery"
	"lawspeaker/rules/firesword/theism"
)

var (
	prayersOption   = &commands.Option{Name: "points", Description: "How much Prayer it holds", Type: commands.Number, Min: 1, Max: 3}
	intensityOption = &commands.Option{
		Name: "intensity", Description: "Of the Aid: 3 magic points each", Type: commands.Number, Min: 1, Max: 100,
	}
)

var stickCommand = &commands.Command{
	Name: "magic stick", Description: "Make a prayer stick: 10 silver, Enchant, Bless, Prayer", Example: "/magic stick points:2",
	Options: []*commands.Option{prayersOption, deityOption, actorOption}, Access: commands.Players, Mode: commands.Rolls,
	Run: trying(runStick),
}

var potionCommand = &commands.Command{
	Name: "magic potion", Description: "Brew a potion of magic points: 10 silver, Enchant, Aid", Example: "/magic potion intensity:4",
	Options: []*commands.Option{intensityOption, actorOption}, Access: commands.Players, Mode: commands.Rolls,
	Run: trying(func(a *act) (bool, error) { return sorcery.Brew(a.Rite, a.Who, a.Number(intensityOption, 1)) }),
}

func runStick(a *act) (bool, error) {
	deity, err := findDeity(a, deityOption)
	if err != nil {
		return false, err
	}
	return theism.MakeStick(a.Rite, a.Who, deity, a.Number(prayersOption, 1))
}
