package creation

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/table"
)

var (
	effectOption = &commands.Option{Name: "effect", Description: "Which", Required: true, Choices: creatures.DragonEffects}
	targetOption = &commands.Option{Name: "target", Description: "At whom", Suggest: gainerOption.Suggest}
)

var dragonCommand = &commands.Command{
	Name: "magic dragon", Description: "RuneQuest: work a dragonewt's magic",
	Example: "/magic dragon effect:Firebreath target:Harsk character:Warrior Dragonewt",
	Options: []*commands.Option{effectOption, targetOption, scene.ActorOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: runDragon,
}

func runDragon(c *commands.Context) (commands.Reply, error) {
	s := scene.Load(c)
	user, err := s.Actor()
	var target *table.Combatant
	if err == nil && c.Has(targetOption) {
		target, err = s.Find(c.Text(targetOption))
	}
	if err != nil {
		return commands.Reply{}, err
	}
	account, err := combat.WorkDragonMagic(s.Fight, user, target, c.Text(effectOption), c.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	reply := s.Report(account, user)
	if user.Hidden {
		reply.Text, reply.Private = reply.Record.ForGM, true
	}
	return reply, nil
}
