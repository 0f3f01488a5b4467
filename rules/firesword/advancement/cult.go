package advancement

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// CultTeacher is the level at which one of the character's cults will train a skill (p. 121).
func CultTeacher(s *sheet.Sheet, ability table.Ability) (int, error) {
	reason := refusal.Newf("Only an initiate is trained by a cult (p. 121). To teach someone, add student.")
	for _, title := range s.HeldTitles() {
		if title.Teacher == 0 {
			continue
		}
		member := holder{Sheet: s, title: title}
		teaches := func(deity string) bool { return member.cultTeaches(deity, ability.Name) }
		if !ability.Characteristic && slices.ContainsFunc(member.deities(), teaches) {
			return title.Teacher, nil
		}
		reason = refusal.Newf("A cult trains only its own skills (p. 121), and %s is not one of them.", ability.Name)
	}
	return 0, reason
}

// deities are the one that the title names or, where it names none, all whose lore the character has: Priscus is an
// initiate of two (p. 24).
func (h holder) deities() (all []string) {
	for _, skill := range h.SkillNames() {
		if deity, isLore := deityOf(skill); isLore && h.title.Of == "" {
			all = append(all, deity)
		}
	}
	if len(all) == 0 {
		return []string{h.title.Of}
	}
	return all
}

// cultTeaches is true of any skill for a cult without a list, which only the GM can judge.
func (h holder) cultTeaches(deity, skill string) bool {
	return h.IsCultSkill(deity, skill) || len(cults.Of(h.Homebrew, h.Membership(deity).Deity).Skills) == 0
}

func deityOf(skill string) (deity string, isLore bool) {
	deity, isLore = strings.CutPrefix(skill, cults.Lore)
	return strings.Trim(deity, " ()"), isLore
}
