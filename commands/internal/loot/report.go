package loot

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/table"
)

// Granted saves the scene, and tells what the GM has given someone.
func Granted(c *commands.Context, s *scene.Scene, taker *table.Combatant, account table.Account) commands.Reply {
	return s.Tell(taker, scene.Personal, account).With(ward.Verdicts(c, s, taker)...)
}
