package roster

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// The names of the /character commands that other packages lead to.
const (
	ClaimName  = "character claim"
	NewName    = "character new"
	ImportName = "character import"
	SetName    = "character set"
)

// JoinButton leads a newcomer to a character.
var JoinButton = commands.Button{Label: "Join", Route: commands.To(ClaimName), Main: true}

const maxSet = 2000

// The options of /character set.
var (
	FieldOption = &commands.Option{
		Name: "field", Description: "A line of the sheet, or several with values: hide 12, spot +1, armor heavy",
		Required: true, Max: maxSet, Takes: commands.AnyText,
		Suggest: commands.AfterComma(func(c *commands.Context) []string {
			character, err := Chosen(c)
			if err != nil {
				return nil
			}
			return slices.Concat(table.FieldNames(character.Sheet))
		}),
	}
	ValueOption = &commands.Option{
		Name: "value", Description: "The new value; +2 or -2 to adjust; +Axe or -Axe in a list; none to remove", Max: maxSet,
	}
)

// MetField is what /character set calls the players' knowing of an NPC.
const MetField = "Met"

// WithRevealButton adds to a reply about an NPC the GM's way to make them known to the players, or unknown again.
func WithRevealButton(c *commands.Context, reply commands.Reply, character *table.Character) commands.Reply {
	if !character.NPC || !c.IsGM() || character.Retired {
		return reply
	}
	label, value := "Reveal", "yes"
	if character.IsKnown() {
		label, value = "Hide", "no"
	}
	route := commands.To(SetName, Ref(character), FieldOption.Is(MetField), ValueOption.Is(value))
	return reply.With(commands.Button{Label: label, Route: route})
}

// Pin names a character in the request, so that a button which repeats it means them whoever is active by then.
func Pin(c *commands.Context, character *table.Character) {
	c.Args = slices.DeleteFunc(slices.Clone(c.Args), func(arg commands.Arg) bool { return arg.Name == Option.Name })
	c.Args = append(c.Args, Ref(character))
}
