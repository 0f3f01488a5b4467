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
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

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
