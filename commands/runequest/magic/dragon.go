package magic

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/table"
)

var (
	effectOption = &commands.Option{Name: "effect", Description: "Which", Required: true, Choices: creatures.DragonEffects}
	targetOption = &commands.Option{Name: "target", Description: "At whom", Suggest: scene.SuggestAnyone}
)

var dragonCommand = &commands.Command{
	Name: "magic dragon", Description: "RuneQuest: work a dragonewt's magic",
	Example: "/magic dragon effect:Firebreath target:Harsk character:Warrior Dragonewt",
	Options: []*commands.Option{effectOption, targetOption, scene.ActorOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: scene.Acting(workDragonMagic),
}

func workDragonMagic(a *act) (_ commands.Reply, err error) {
	var target *table.Combatant
	if a.Has(targetOption) {
		target, err = a.Scene.Find(a.Text(targetOption))
		if err != nil {
			return commands.Reply{}, err
		}
	}
	a.Account, err = combat.WorkDragonMagic(a.Fight, a.Who, target, a.Text(effectOption), a.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	return a.Report(scene.Seen), nil
}
