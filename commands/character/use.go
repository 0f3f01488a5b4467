package character

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
)

const useName = "character use"

var useCommand = &commands.Command{
	Name: useName, Description: "Choose the character that your commands mean",
	Example: "/character use character:Priscus",
	Options: []*commands.Option{{Name: roster.Option.Name, Description: "Which character", Required: true, Suggest: roster.Option.Suggest}},
	Access:  commands.Players, Mode: commands.Edits, Run: runUse,
}

func runUse(c *commands.Context) (commands.Reply, error) {
	character, err := roster.Chosen(c)
	if err != nil {
		return commands.Reply{}, err
	}
	roster.Activate(c, character)
	return commands.Whisper(markup.Bold(character.Name()) + " is now your active character."), nil
}
