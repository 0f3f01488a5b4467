package sorcery

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/rules/runequest/harm"
)

var diseaseOption = label("disease", "What it is called")

// diseaseCommand is the roll that Resist Disease helps. What a disease does is the GM's to say.
var diseaseCommand = &commands.Command{
	Name: "heal disease", Description: "Roll Constitution × 5 against a disease", Example: "/heal disease character:Harsk",
	Options: []*commands.Option{whoOption, diseaseOption, attempt.ModifierOption}, Mode: commands.Rolls,
	Run: acting(func(r *rite) error {
		name, err := r.name(diseaseOption, "the disease")
		if err != nil {
			return err
		}
		withstood, account := harm.Withstand(r.Who, r.Modifiers, r.Source)
		if r.Add(account); !withstood {
			return r.Fail("%s succumbs to %s.", r.Who.Name, name)
		}
		r.Announce("%s withstands %s.", r.Who.Name, name)
		return nil
	}),
}
