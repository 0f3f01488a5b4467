package magic

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/creatures"
)

var (
	effectOption = option.Required(option.OneOf("effect", "Which", creatures.DragonEffects...))
	targetOption = option.Person("target", "At whom")
)

var dragonCommand = &commands.Command{
	Name: "magic dragon", Description: "RuneQuest: work a dragonewt's magic",
	Example: "/magic dragon effect:Firebreath target:Harsk character:Warrior Dragonewt",
	Options: []*commands.Option{effectOption, targetOption, scene.ActorOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: scene.Acting(workDragonMagic),
}

func workDragonMagic(a *act) (commands.Reply, error) {
	target, err := a.FindOr(targetOption, nil)
	if err != nil {
		return commands.Reply{}, err
	}
	a.Account, err = combat.WorkDragonMagic(a.Fight, a.Who, target, a.Text(effectOption), a.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	return a.Report(scene.Seen), nil
}
