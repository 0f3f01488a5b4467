package combat

import (
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// difficultyWith is that of the rolls of a blow at someone (p. 128).
func (s *swing) difficultyWith(defender *fighter) table.Difficulty {
	return difficultyBetween(s.Difficulty, s.attacker, defender)
}

// difficultyBetween takes two fighters off the legendary plane, if either is a lesser foe.
func difficultyBetween(usual table.Difficulty, attacker, defender *fighter) table.Difficulty {
	isLesser := func(f *fighter) bool { return f != nil && f.sheet.Modifiers().Has(skills.OffPlane) }
	if usual == table.Heroic && (isLesser(attacker) || isLesser(defender)) {
		return ""
	}
	return usual
}
