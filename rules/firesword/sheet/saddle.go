package sheet

import (
	"strings"

	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// SaddleLimit is the most that a skill counts for in the saddle, with this skill of riding (p. 17).
// Horse Mastery helps only on a horse (p. 68).
func (s *Sheet) SaddleLimit(ride, mount string) int {
	limit := s.Ability(ride).Level + skills.AboveRide
	if !IsHorse(mount) {
		return limit
	}
	for _, modifier := range s.Modifiers("ride limit").Of(table.OnSkill) {
		if len(modifier.On) > 0 {
			limit += modifier.Amount
		}
	}
	return limit
}

// IsHorse is true of a blank mount too.
func IsHorse(mount string) bool {
	return mount == "" || strings.Contains(strings.ToLower(mount), "horse")
}
