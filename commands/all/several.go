package all

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
)

// forSeveral are the commands, of any game, that make as much sense for the party as for one character.
var forSeveral = []string{
	"roll", "character set", "combat join", "session attend", "checks award", "checks roll",
	"heal roll", "heal cure", "heal condition", "heal injury", "heal poison", "heal disease", "heal hazard", "heal fatigue", "heal death",
	"purse grant", "purse grade", "item grant", "magic grant", "spirit grant", "cult standing",
	"standing award", "standing relate", "standing confer", "quest join", "quest leave", "quest award",
}

// takingSeveral returns a copy of a module in which those commands take the party or a list for their character.
func takingSeveral(module commands.Module) commands.Module {
	module.Families = slices.Clone(module.Families)
	for at, declared := range module.Families {
		family := *declared
		family.Commands = slices.Clone(family.Commands)
		for at, command := range family.Commands {
			if slices.Contains(forSeveral, command.Name) {
				family.Commands[at] = forEach(*command)
			}
		}
		module.Families[at] = &family
	}
	return module
}

func forEach(command commands.Command) *commands.Command {
	command.Run, command.Options = scene.ForEach(command.Run), slices.Clone(command.Options)
	for at, declared := range command.Options {
		if option := *declared; option.Name == roster.Option.Name {
			option.Description += "; or party, or a list"
			command.Options[at] = &option
		}
	}
	return &command
}
