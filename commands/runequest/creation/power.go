package creation

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/sheet"
)

var gainerOption = option.Required(option.Person("character", "Who"))

var powerCommand = &commands.Command{
	Name: "checks power", Description: "RuneQuest: give someone a POW gain roll, as for worship on a holy day",
	Example: "/checks power character:Harsk", Options: []*commands.Option{gainerOption},
	Access: commands.GMs, Mode: commands.Rolls,
	Run: func(c *commands.Context) (commands.Reply, error) {
		s := scene.Load(c)
		who, err := s.Find(c.Text(gainerOption))
		if err != nil {
			return commands.Reply{}, err
		}
		return s.Report(sheet.GainPower(who, c.Dice)), nil
	},
}
