package skill

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/procedures"
	"lawspeaker/rules/table"
)

var (
	prisonerOption = &commands.Option{
		Name: "prisoner", Description: "Who is questioned, or their Constitution; 13 unless you say", Suggest: scene.SuggestAnyone,
		Secrecy: commands.SecretFromGM,
	}
	tortureOption = &commands.Option{Name: "torture", Description: "One level better, but the answers may be false", Type: commands.Flag}
)

var interrogateCommand = &commands.Command{
	Name: "skill interrogate", Description: "Question someone in custody", Example: "/skill interrogate prisoner:Ork 1 against:12",
	Options: []*commands.Option{
		prisonerOption, againstOption, tortureOption, attempt.ModifierOption, attempt.DifficultyOption, scene.ActorOption,
	},
	Access: commands.Players, Mode: commands.Rolls, Run: scene.Acting(runInterrogate),
}

func runInterrogate(a *act) (commands.Reply, error) {
	k, err := newContest(a, "Interrogation", prisonerOption)
	if err != nil {
		return commands.Reply{}, err
	}
	interrogation := procedures.Interrogation{Questioner: k.actor, Opposition: k.opposition}
	if a.Flag(tortureOption, false) {
		interrogation.Constitution = new(k.otherSide(table.Constitution.Name()))
	}
	return k.report(interrogation.Conduct(a.Dice)), nil
}
