package spirit

import (
	"cmp"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var (
	championOption = &commands.Option{
		Name: "champion", Description: "Your spirit that meets attackers first, or none", Suggest: ownOption.Suggest,
	}
	cancelOption = &commands.Option{
		Name: "cancel", Description: "Call off the spirit combats that wait in this fight", Type: commands.Flag,
	}
)

var tacticsCommand = &commands.Command{
	Name: "spirit tactics", Description: "Choose beforehand how you fight spirit combat", Example: "/spirit tactics withdraw:if pressed",
	Options: []*commands.Option{withdrawOption, championOption, cancelOption, scene.ActorOption},
	Access:  commands.Players, Mode: commands.Edits, Run: scene.Acting(runTactics),
}

func runTactics(a *act) (commands.Reply, error) {
	tactics, calledOff := &a.Sheet.Tactics, ""
	if a.Has(withdrawOption) {
		tactics.Withdraw = sheet.Retreat(a.Text(withdrawOption))
	}
	if query := a.Text(championOption); strings.EqualFold(query, table.None) {
		tactics.Champion = ""
	} else if query != "" {
		spirit, err := spirits.Find(a.Who, query)
		if err != nil {
			return commands.Reply{}, err
		}
		tactics.Champion = spirit.Name
	}
	if a.Flag(cancelOption, false) {
		if err := spirits.CallOff(a.Fight, a.Who, a.IsGM()); err != nil {
			return commands.Reply{}, err
		}
		calledOff = "The spirit combat is called off."
	}
	a.Scene.Save()
	reply := commands.Whisper(markup.Bold(a.Who.Name), calledOff, describeTactics(*tactics))
	reply.Data = commands.DataOf(*tactics)
	return reply, nil
}

func describeTactics(tactics sheet.Tactics) string {
	text := "Withdraws from spirit combat: " + string(cmp.Or(tactics.Withdraw, sheet.Never))
	if tactics.Champion != "" {
		return prose.Dotted(text, tactics.Champion+" meets attackers first")
	}
	return text
}
