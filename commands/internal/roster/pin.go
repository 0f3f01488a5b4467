package roster

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// Pin names a character in the request, so that a button which repeats it means them whoever is active by then.
func Pin(c *commands.Context, character *table.Character) {
	others := slices.DeleteFunc(slices.Clone(c.Args), func(arg commands.Arg) bool { return arg.Name == Option.Name })
	c.Args = append(others, Ref(character))
}
