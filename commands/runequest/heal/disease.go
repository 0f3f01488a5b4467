package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/commands/runequest/internal/option"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
)

var diseaseOption = option.Label("disease", "What it is called")

// diseaseCommand is the roll that Resist Disease helps. What a disease does is the GM's to say.
var diseaseCommand = &commands.Command{
	Name: "heal disease", Description: "Roll Constitution × 5 against a disease", Example: "/heal disease character:Harsk",
	Options: []*commands.Option{scene.ActorOption, diseaseOption, attempt.ModifierOption}, Access: commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *scene.Act[*sheet.Sheet]) error {
		name, err := option.Name(a.Context, diseaseOption, "the disease")
		if err != nil {
			return err
		}
		withstood, account := harm.Withstand(a.Who, a.Modifiers, a.Source)
		a.Add(account)
		if !withstood {
			return a.Fail("%s succumbs to %s.", a.Who.Name, name)
		}
		a.Announce("%s withstands %s.", a.Who.Name, name)
		return nil
	}),
}
