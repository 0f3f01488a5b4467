package roster

import (
	"cmp"
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/picture"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// AddLikeness adds to a card what anyone who meets a character can tell: their portrait, pronouns, age and description.
func AddLikeness(c *commands.Context, message *commands.Message, character *table.Character) {
	section := commands.Section{
		Text:    describePerson(character.Sheet.Core()),
		Picture: picture.Portraits.Attach(c, message, commands.Key(character.ID), "A portrait of "+character.Name()),
	}
	if section.Picture != "" {
		section.Text = cmp.Or(section.Text, "Not described yet.")
	}
	message.Card.Add(section)
}

func describePerson(basics *table.Basics) string {
	age := ""
	if basics.Age != nil {
		age = fmt.Sprintf("Age: %d", *basics.Age)
	}
	return commands.Lines(prose.Dotted(basics.Pronouns, age), basics.Description)
}
