package affair

import (
	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Owned refuses someone who has only borrowed a character.
func Owned(c *commands.Context, who *table.Combatant) error {
	if !c.Controls(who.Character.Owner) {
		return refusal.Newf("%s is only lent to you. That is for their owner or the GM.", who.Name)
	}
	return nil
}
