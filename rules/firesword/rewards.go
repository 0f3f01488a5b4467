package firesword

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/ritual"
	"lawspeaker/rules/table"
)

var _ interface {
	table.Tabled
	table.Rewarding
} = Game{}

// RandomTables implements table.Tabled.
func (g Game) RandomTables() table.RandomTables { return rewards.AllTables(g.Homebrew) }

// Settle implements table.Rewarding.
func (g Game) Settle(pick table.Pick, source dice.Source) table.Prize {
	return rewards.Settle(g.Homebrew, pick, source)
}

// Give implements table.Rewarding.
func (Game) Give(f *table.Fight, who *table.Combatant, prize table.Prize, source dice.Source) (table.Account, error) {
	rite := &ritual.Rite{Fight: f, Source: source}
	err := rewards.Give(rite, who, prize)
	return rite.Account, err
}
