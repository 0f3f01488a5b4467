package sheet

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// CultSkills lists the skills of a deity's cult, or of the main cult. It is nil for a cult that has no list.
// A name without a speciality covers every speciality.
func (s *Sheet) CultSkills(deity string) []string {
	deity = s.Membership(deity).Deity
	if listed := cults.Of(s.Homebrew, deity).Skills; len(listed) > 0 {
		return append(slices.Clip(listed), s.CultLore(deity))
	}
	return nil
}

// IsCultSkill reports whether a skill is among CultSkills. In a cult without a list, every skill is.
func (s *Sheet) IsCultSkill(deity, skill string) bool {
	listed := s.CultSkills(deity)
	if listed == nil {
		return s.Membership(deity) != Membership{}
	}
	return slices.ContainsFunc(listed, func(name string) bool {
		if name == skills.RideHorse {
			return skills.IsForHorses(skill)
		}
		return names.Same(name, skill) || names.Same(name, table.BaseSkill(skill))
	})
}

// CultLore is the name of a deity's lore as the sheet has it. One that names no deity serves for any.
func (s *Sheet) CultLore(deity string) string {
	lore := cults.LoreOf(deity)
	for name := range s.Skills {
		if name == cults.Lore {
			lore = name
		} else if strings.HasPrefix(name, cults.Lore) && names.Same(s.deityNamed(table.Speciality(name)), deity) {
			return name
		}
	}
	return lore
}

// WillForLore is the further roll that will gives to a Cult Lore, which a Shield rolls in place of Power (pp. 79, 128).
func (s *Sheet) WillForLore() (found table.Modifiers) {
	isLore := func(tag string) bool { return table.BaseSkill(tag) == cults.Lore }
	for _, effect := range s.Effects {
		for _, modifier := range effect.Modifiers {
			if modifier.Aspect == skills.OneMore && slices.ContainsFunc(modifier.On, isLore) {
				found = append(found, table.Modifier{Name: effect.Name, Aspect: skills.OneMore})
			}
		}
	}
	return found
}

// patron is the deity of a rank that names none. It is that of the best Cult Lore, preferring one whose deity has granted spells.
func (s *Sheet) patron() string {
	var lores []string
	for name := range s.Skills {
		if strings.HasPrefix(name, cults.Lore+" (") {
			lores = append(lores, name)
		}
	}
	if len(lores) == 0 {
		return ""
	}
	granted := func(lore string) int {
		fromDeity := func(spell DivineSpell) bool { return spell.Own() && names.Same(spell.Deity, table.Speciality(lore)) }
		if slices.ContainsFunc(s.Spells, fromDeity) {
			return 1
		}
		return 0
	}
	return s.deityNamed(table.Speciality(slices.MaxFunc(lores, func(a, b string) int {
		return cmp.Or(granted(a)-granted(b), s.Skills[a]-s.Skills[b], strings.Compare(b, a))
	})))
}

func (s *Sheet) deityNamed(name string) string { return cults.Of(s.Homebrew, name).Worships() }

// A devotee needs so many cult skills at this level, the cult's lore among them (p. 119).
const devoteeSkills, devoteeLevel = 5, 18

// isLearnedIn reports whether the character is a guru with a devotee's skills in one of their cults,
// which opens a devotee's spells to them (p. 120).
func (s *Sheet) isLearnedIn(deity string) bool {
	if !s.Holds("", Guru) {
		return false
	}
	member, mastered := s.Membership(deity), 0
	if member.Rank == "" || s.Skills[s.CultLore(member.Deity)] < devoteeLevel || !s.valuesLearning(member.Deity) {
		return false
	}
	for skill, level := range s.Skills {
		if level >= devoteeLevel && s.IsCultSkill(member.Deity, skill) {
			mastered++
		}
	}
	return mastered >= devoteeSkills
}

// valuesLearning reports whether a cult has a skill of knowledge besides its own lore, or has no list (p. 120).
func (s *Sheet) valuesLearning(deity string) bool {
	listed := cults.Of(s.Homebrew, deity).Skills
	return len(listed) == 0 || slices.ContainsFunc(listed, func(name string) bool {
		skill, _ := skills.Lookup(s.Homebrew, name)
		return skill.Category == "knowledge" && skill.Name != cults.Lore
	})
}
