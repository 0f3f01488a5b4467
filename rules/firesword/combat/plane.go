package combat

import (
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// difficultyWith is that of the rolls of a blow at someone (p. 128).
func (s *swing) difficultyWith(defender *fighter) table.Difficulty {
	isLesser := func(f *fighter) bool { return f != nil && f.sheet.Modifiers().Has(skills.OffPlane) }
	if s.Difficulty == table.Heroic && (isLesser(s.attacker) || isLesser(defender)) {
		return ""
	}
	return s.Difficulty
}
