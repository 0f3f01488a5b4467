package runes

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/scene"
	"lawspeaker/rules/table"
)

var (
	sensedOption = &commands.Option{Name: "target", Description: "Who is looked at, sought or heard", Required: true, Suggest: intruderOption.Suggest}
	lyingOption  = &commands.Option{Name: "lying", Description: "They are lying, for Detect Truth", Type: commands.Flag}
)

var senseCommand = &commands.Command{
	Name: "cult sense", Description: "GM: see in private what a Detect, Detect Truth, Second Sight or Soul Sight shows",
	Example: "/cult sense target:Broo character:Harsk", Options: []*commands.Option{sensedOption, scene.ActorOption, lyingOption},
	Access: commands.GMs, Mode: commands.Rolls, Run: runSense,
}

func runSense(c *commands.Context) (commands.Reply, error) {
	r, err := begin(c)
	if err != nil {
		return commands.Reply{}, err
	}
	other, err := r.scene.Find(c.Text(sensedOption))
	if err == nil {
		err = r.Sense(other, c.Flag(lyingOption, false))
	}
	if err != nil {
		return commands.Reply{}, err
	}
	told := r.scene.Report(r.Account).Record
	reply := commands.Whisper(cmp.Or(told.ForGM, told.Public))
	reply.Record = &commands.Record{Secret: reply.Text, Audience: table.OnlyGM}
	return reply, nil
}
