package sheet

import "lawspeaker/rules/table"

// SureSave is a StandSave that draws no die.
const SureSave = 20

// SpendLife uses up a spare life, if there is one, against something that incapacitates without a roll to stay up (p. 133).
func (s *Sheet) SpendLife() bool {
	if save, _ := s.Modifiers().Find(table.StandSave); save.Amount < SureSave {
		return false
	}
	s.Effects.Notice(table.Saved)
	return true
}
