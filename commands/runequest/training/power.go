package training

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
)

var powerCommand = &commands.Command{
	Name: "checks power", Description: "Make the POW gain roll that you have earned or, as the GM, give someone one",
	Example: "/checks power character:Harsk", Options: option.WithActor(),
	Access: commands.Players, Mode: commands.Rolls, Run: scene.Acting(runPower),
}

func runPower(a *act) (commands.Reply, error) {
	switch {
	case a.Sheet.PowerRolls > 0:
		a.Sheet.PowerRolls--
	case a.IsGM():
	case a.Sheet.PowerCheck:
		return commands.Reply{}, refusal.Newf("%s's POW gain roll waits for the session's end.", a.Who.Name)
	default:
		return commands.Reply{}, refusal.Newf("%s has earned no POW gain roll. Overcoming a foe's magic points earns one.", a.Who.Name)
	}
	return a.Scene.Report(sheet.GainPower(a.Who, a.Dice)), nil
}

func offerPower(p *panel.Panel) {
	if sheet.Of(p.Who).PowerRolls > 0 {
		p.Offer(p.C.Allowed(panel.Main(p.Run("POW gain roll", powerCommand.Name)))...)
	}
}
