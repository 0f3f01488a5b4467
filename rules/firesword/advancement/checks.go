// Package advancement is what the titles of Fire and Sword do to checks (pp. 112-125).
package advancement

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Share is how many of a session's checks a character keeps, with the reasons if that is not the party's number.
func Share(who *table.Character, count int, attendance *table.Attendance) (checks int, reasons []string) {
	s := who.Sheet.(*sheet.Sheet)
	held := s.HeldTitles()
	hired := slices.IndexFunc(held, func(title titles.Held) bool { return title.Hireling })
	serving := slices.IndexFunc(held, func(title titles.Held) bool { return title.Serves })
	switch {
	case count == 0:
		return 0, nil
	case attendance.Present:
		checks = count
	case s.Condition == sheet.Dead || attendance.OffDuty:
		return 0, nil
	case who.NPC && hired >= 0:
		checks, reasons = count/2, []string{"half, as " + held[hired].Name}
	case !who.NPC && who.Owner != "" && serving >= 0:
		checks, reasons = count, []string{"absent, but serving as " + held[serving].Name}
	default:
		return 0, nil
	}
	for _, title := range held {
		if taken := min(title.Duties, checks); taken > 0 {
			checks -= taken
			reasons = append(reasons, fmt.Sprintf("less %d for duties as %s", taken, title.Name))
		}
	}
	for _, title := range held {
		if room, bounded := (holder{Sheet: s, title: title}).room(); bounded && checks > room {
			reasons = append(reasons, fmt.Sprintf("less %d that no cult skill can take", checks-room))
			checks = room
		}
	}
	return checks, reasons
}

// spareChecks are the one that a champion may put anywhere, the one for divine favor, and the session's double (pp. 5, 116-117).
const spareChecks = 3

// room is the most checks that the holder can use, where all but one must go into a cult's few skills. The rest are lost (p. 117).
func (h holder) room() (checks int, bounded bool) {
	focus := h.title.Focus
	if focus == nil || !focus.AllButOne || !slices.Equal(focus.Groups, []titles.Group{titles.CultSkills}) {
		return 0, false
	}
	listed := h.CultSkills(h.title.Of)
	isOpenEnded := func(name string) bool {
		row, _ := skills.Lookup(h.Homebrew, name)
		return row.Speciality != "" && table.Speciality(name) == ""
	}
	return len(listed) + len(focus.Skills) + spareChecks, listed != nil && !slices.ContainsFunc(listed, isOpenEnded)
}

// Quotas are the claims of a character's titles on each session's checks.
func Quotas(s *sheet.Sheet) (quotas []table.Quota) {
	for _, title := range s.HeldTitles() {
		if title.Focus == nil {
			continue
		}
		part, least := "half of a session's checks, rounded up,", func(checks int) int { return (checks + 1) / 2 }
		if title.Focus.AllButOne {
			part, least = "all but one of a session's checks", func(checks int) int { return checks - 1 }
		}
		page := prose.Optional(" (p. %d)", title.Page)
		quotas = append(quotas, table.Quota{
			Rule:   fmt.Sprintf("As %s, %s must put %s into %s%s.", title.Name, s.Name, part, title.Focus.Called, page),
			Called: title.Focus.Called, Least: least, Counts: holder{Sheet: s, title: title}.counts,
		})
	}
	return quotas
}

// A holder is a character under one of their titles.
type holder struct {
	*sheet.Sheet
	title titles.Held
}

func (h holder) counts(skill string) bool {
	return h.lists(skill) || slices.ContainsFunc(h.title.Focus.Groups, func(group titles.Group) bool { return h.inGroup(group, skill) })
}

// lists reports whether the title names a skill, or its kind.
func (h holder) lists(skill string) bool {
	row, _ := skills.Lookup(h.Homebrew, skill)
	return slices.ContainsFunc([]string{skill, row.Name, string(row.Kind)}, func(name string) bool {
		_, listed := names.Exact(name, h.title.Focus.Skills)
		return listed
	})
}

func (h holder) inGroup(group titles.Group, skill string) bool {
	switch group {
	case titles.SorcerySpells:
		return h.IsSorcerySkill(skill)
	case titles.CultSkills:
		return h.cultTeaches(h.title.Of, skill)
	case titles.TempleSkills:
		fights := h.isOfKind(skill, skills.Attack, skills.Parry, skills.Missile, skills.Unarmed)
		return h.IsCultSkill(h.title.Of, skill) && (!fights || strings.HasPrefix(skill, "Sword "))
	case titles.WarCultLore:
		taught, unknown := h.taughtWith(skill)
		teaches := func(kind skills.Kind) bool {
			return slices.ContainsFunc(taught, func(name string) bool { return h.isOfKind(name, kind) })
		}
		return unknown || (teaches(skills.Attack) && teaches(skills.Parry))
	case titles.KindredCultLore:
		taught, unknown := h.taughtWith(skill)
		return unknown || len(slices.DeleteFunc(slices.Clone(taught), func(name string) bool { return !h.lists(name) })) >= 2
	default:
		return false
	}
}

func (h holder) isOfKind(skill string, kinds ...skills.Kind) bool {
	row, _ := skills.Lookup(h.Homebrew, skill)
	return slices.Contains(kinds, row.Kind)
}

// taughtWith lists the skills of the cult whose lore this is, if it is one. What is unknown is not held against the player.
func (h holder) taughtWith(lore string) (taught []string, unknown bool) {
	deity, isLore := deityOf(lore)
	if !isLore {
		return nil, false
	}
	taught = cults.Of(h.Homebrew, deity).Skills
	return taught, len(taught) == 0
}

// InFocus reports whether a skill is one of some that matter to the holder of a title.
func InFocus(s *sheet.Sheet, title titles.Held, focus titles.Focus, skill string) bool {
	title.Focus = &focus
	return holder{Sheet: s, title: title}.counts(skill)
}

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
