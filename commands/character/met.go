package character

import (
	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// metField is what /character set calls the players' knowing of an NPC.
const metField = "Met"

// WithRevealButton adds to a reply about an NPC the GM's way to make them known to the players, or unknown again.
func WithRevealButton(c *commands.Context, reply commands.Reply, character *table.Character) commands.Reply {
	if !character.NPC || !c.IsGM() || character.Retired {
		return reply
	}
	label, value := "Reveal", "yes"
	if character.IsKnown() {
		label, value = "Hide", "no"
	}
	route := commands.To(setName, Ref(character), fieldOption.Is(metField), valueOption.Is(value))
	return reply.With(commands.Button{Label: label, Route: route})
}

func setMet(character *table.Character, value string) ([]string, error) {
	met := character.IsKnown()
	if err := table.FlagField(metField, &met, table.SetByGM).Set(value); err != nil {
		return nil, err
	}
	switch {
	case !character.NPC:
		return nil, refusal.Newf("%s is no NPC, so the players know of them. /character set npc yes makes them one.", character.Name())
	case met == character.IsKnown():
		return nil, nil
	case met:
		character.SetMet(true)
		return []string{"now known to the players"}, nil
	case character.Fighting:
		return nil, refusal.Newf("%s is in a fight. First take them out with /combat remove.", character.Name())
	default:
		character.SetMet(false)
		return []string{"unknown to the players again"}, nil
	}
}
