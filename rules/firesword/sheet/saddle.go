package sheet

import (
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// SaddleLimit is the most that a skill counts for on horseback, with this skill of riding and any Horse Mastery (pp. 17, 68).
func (s *Sheet) SaddleLimit(ride string) int {
	limit := s.Ability(ride).Level + skills.AboveRide
	for _, modifier := range s.Modifiers("ride limit").Of(table.OnSkill) {
		if len(modifier.On) > 0 {
			limit += modifier.Amount
		}
	}
	return limit
}
