package character

import (
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

func setMet(character *table.Character, value string) ([]string, error) {
	met := character.IsKnown()
	if err := table.FlagField(roster.MetField, &met, table.SetByGM).Set(value); err != nil {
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
