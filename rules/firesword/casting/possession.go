package casting

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

func (w *work) possessor(*table.Combatant) *sheet.Possession             { return nil }
func (w *work) exorcise(*mark) bool                                      { return true }
func (w *work) withFetch(_ *table.Combatant, roll table.Roll) table.Roll { return roll }
