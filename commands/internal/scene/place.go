package scene

import (
	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// HasPlace reports whether the caller may bring a further character among those present. The GM always may.
func HasPlace(c *commands.Context, ration table.Ration, present []*table.Combatant) bool {
	own, players := 0, 0
	for _, who := range present {
		if !who.Character.IsPlayers(c.Campaign.GMs) {
			continue
		}
		players++
		if who.Character.Owner == c.User {
			own++
		}
	}
	return c.IsGM() || ration.Admits(own, players)
}
