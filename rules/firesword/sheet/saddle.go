package sheet

import (
	"strings"

	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// SaddleLimit is the most that a skill counts for in the saddle, with this skill of riding (p. 17).
// Horse Mastery helps only on a horse, which a blank mount is (p. 68).
func (s *Sheet) SaddleLimit(ride, mount string) int {
	limit := s.Ability(ride).Level + skills.AboveRide
	if mount != "" && !strings.Contains(strings.ToLower(mount), "horse") {
		return limit
	}
	for _, modifier := range s.Modifiers("ride limit").Of(table.OnSkill) {
		if len(modifier.On) > 0 {
			limit += modifier.Amount
		}
	}
	return limit
}
