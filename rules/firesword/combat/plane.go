package combat

import "lawspeaker/rules/table"

// Lesser marks a foe who is no part of a legendary scene's opposition, and is fought on a d20 (p. 128).
const Lesser table.Aspect = "lesser foe"

// difficultyWith is that of the rolls of a blow at someone.
func (s *swing) difficultyWith(defender *fighter) table.Difficulty {
	isLesser := func(f *fighter) bool { return f != nil && f.sheet.Modifiers().Has(Lesser) }
	if s.Difficulty == table.Heroic && (isLesser(s.attacker) || isLesser(defender)) {
		return ""
	}
	return s.Difficulty
}
