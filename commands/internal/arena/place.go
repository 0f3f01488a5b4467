package arena

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// Ambush is the surprise of the other side.
const Ambush = "ambush"

// These say where and how a combatant stands, as they arrive or later.
var (
	SideOption     = &commands.Option{Name: "side", Description: "Which side they fight on", Choices: []string{string(table.Party), string(table.Foes)}}
	SurpriseOption = &commands.Option{
		Name: "surprise", Description: "This round they lose one action, both, or even their parry; or they ambush the other side",
		Choices: []string{string(table.WrongFooted), string(table.Surprised), string(table.Unaware), Ambush, table.None},
	}
)

func SetIf[T any](c *commands.Context, option *commands.Option, field *T, value T) {
	if c.Has(option) {
		*field = value
	}
}

func OrNone(text string) string {
	if strings.EqualFold(text, table.None) {
		return ""
	}
	return text
}
