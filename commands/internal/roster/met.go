package roster

import (
	"lawspeaker/commands"
	"lawspeaker/rules/table"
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
