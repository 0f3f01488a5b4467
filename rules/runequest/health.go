package runequest

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// RollInjuries implements table.Health. A wound is settled as it is dealt.
func (Game) RollInjuries(*table.Fight, *table.Combatant, dice.Source) table.Account { return nil }

// FirstRecovery implements table.Health. Nothing heals before a week is out.
func (Game) FirstRecovery(*table.Fight, *table.Combatant, dice.Source) table.Account { return nil }

// Convalesce implements table.Health. Nobody's healing needs time to stop.
func (Game) Convalesce(fight *table.Fight, _ []*table.Combatant, until table.GameTime, _ dice.Source) table.Account {
	fight.Now = until
	return nil
}

// Prognosis implements table.Health.
func (Game) Prognosis(_ *table.Fight, who *table.Combatant) table.Prognosis {
	return harm.Prognosis(who)
}

// Mortality implements table.Health. No death waits for the GM.
func (Game) Mortality(patient table.Sheet) table.Mortality {
	if patient.(*sheet.Sheet).Dead {
		return table.Dead
	}
	return table.Alive
}

func ailments(s *sheet.Sheet) []string {
	if s.Damage() == 0 && !s.Dead {
		return nil
	}
	return append([]string{s.Condition()}, harm.Visible(s)...)
}
