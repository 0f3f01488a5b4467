package scene

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/table"
)

// MayServe refuses the use of an item on a friend, which is a gift of it, by a character who may give nothing away.
func MayServe(c *commands.Context, user, target *table.Combatant) error {
	if target == user || target.Side != table.Party {
		return nil
	}
	return roster.MayGive(c, user.Character)
}
