package sheet

// A devotee needs so many cult skills at this level, the cult's lore among them (p. 119).
const devoteeSkills, devoteeLevel = 5, 18

// isLearnedIn reports whether the character is a guru with a devotee's skills in one of their cults,
// which opens a devotee's spells to them (p. 120).
func (s *Sheet) isLearnedIn(deity string) bool {
	if !s.Holds("", Guru) {
		return false
	}
	member, mastered := s.Membership(deity), 0
	if member.Rank == "" || s.Skills[s.CultLore(member.Deity)] < devoteeLevel {
		return false
	}
	for skill, level := range s.Skills {
		if level >= devoteeLevel && s.IsCultSkill(member.Deity, skill) {
			mastered++
		}
	}
	return mastered >= devoteeSkills
}
