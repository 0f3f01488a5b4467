package scene

import (
	"slices"

	"lawspeaker/rules/table"
)

// withAftermath adds to an account what follows by itself for those whom the command has met.
func (s *Scene) withAftermath(account table.Account) table.Account {
	follow := s.c.Game.Features().Aftermath
	if follow == nil {
		return account
	}
	bystanders := slices.DeleteFunc(s.met(), (*table.Combatant).InFight)
	for _, who := range slices.Concat(s.Combatants, bystanders) {
		for _, step := range follow(s.Fight, who, s.c.Dice) {
			step.Secret = step.Secret || who.ActsInSecret()
			account = append(slices.Clip(account), step)
		}
	}
	return account
}
