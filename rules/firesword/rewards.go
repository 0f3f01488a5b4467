package firesword

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// SettlePrize implements table.Rewarding.
func (g Game) SettlePrize(pick table.Pick, source dice.Source) table.Prize {
	return rewards.Settle(g.Homebrew, pick, source)
}

// Give implements table.Rewarding.
func (Game) Give(f *table.Fight, who *table.Combatant, prize table.Prize, source dice.Source) (table.Account, error) {
	rite := &sheet.Rite{Fight: f, Source: source}
	err := rewards.Give(rite, who, prize)
	return rite.Account, err
}

// TakeBack implements table.Rewarding.
func (Game) TakeBack(from table.Sheet, look table.Look, limit int) int {
	return rewards.TakeBack(from.(*sheet.Sheet), look, limit)
}
