package combat

import (
	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/records"
	"lawspeaker/commands/scene"
	"lawspeaker/commands/session"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var startCommand = &commands.Command{
	Name: "combat start", Description: "Start a fight in this channel", Example: "/combat start",
	Access: commands.GMs, Mode: commands.Plays, Run: runStart,
}

func runStart(c *commands.Context) (commands.Reply, error) {
	rules, err := rulesOf(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if records.Fights.Load(c.Tx, c.Channel, &table.Fight{}) {
		return commands.Reply{}, refusal.Newf("A fight is already going on here. See /combat status, or end it with /combat end.")
	}
	e := &encounter{Scene: scene.Load(c), rules: rules, c: c}
	e.ID = c.Tx.NewID()
	rules.Begin(e.Fight)
	e.Save()
	sitting := session.Load(c)
	sitting.Open()
	return commands.Say(
		markup.Bold("A fight begins.")+" Players: press Join. GM: bring in the foes with "+markup.Code("/combat add")+".", sitting.Notice,
	).With(e.joinButton()), nil
}
