package firesword

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/health"
	"lawspeaker/rules/firesword/rewards"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// RollInjuries implements table.Health.
func (Game) RollInjuries(fight *table.Fight, who *table.Combatant, source dice.Source) table.Account {
	return slices.Concat(health.Injure(fight, who, source), health.SlowPoisons(fight, who, source), rewards.Rescue(fight, who, source))
}

// FirstRecovery implements table.Health.
func (Game) FirstRecovery(fight *table.Fight, who *table.Combatant, source dice.Source) table.Account {
	return health.FirstRecovery(fight, who, source)
}

// Convalesce implements table.Health.
func (Game) Convalesce(fight *table.Fight, patients []*table.Combatant, until table.GameTime, source dice.Source) table.Account {
	return health.Convalesce(fight, patients, until, source)
}

// Prognosis implements table.Health.
func (Game) Prognosis(fight *table.Fight, who *table.Combatant) table.Prognosis {
	return health.Prognosis(fight, who)
}

// Mortality implements table.Health.
func (Game) Mortality(patient table.Sheet) table.Mortality {
	switch s := patient.(*sheet.Sheet); {
	case s.Condition == sheet.Dead:
		return table.Dead
	case s.Doomed():
		return table.Doomed
	default:
		return table.Alive
	}
}
