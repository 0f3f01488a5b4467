package creation

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/selection"
)

const (
	// leastLikeness is the share of an archetype's skills that a character must have, to be taken for one.
	leastLikeness = 0.75
	// leastOwnSkills is how many a second archetype must add to the first.
	leastOwnSkills = 3
)

// A likeness is how well a sheet fits an archetype.
type likeness struct {
	Archetype
	// has are the sheet's skills that fill the archetype's, of so many places.
	has    []string
	places int
	// level is their mean, with 0 for each that is missing. talent sums the characteristics that the archetype favors.
	level  float64
	talent int
}

// Callings tells a character's archetypes from their skills. No sheet names them, and one from a file may have had none.
func Callings(s *sheet.Sheet) (callings []table.Calling) {
	var found []likeness
	for _, archetype := range Archetypes.All(s.Homebrew) {
		each := likenessTo(archetype, s)
		if !archetype.IsSecret() && float64(len(each.has)) >= leastLikeness*float64(each.places) {
			found = append(found, each)
		}
	}
	slices.SortStableFunc(found, func(x, y likeness) int {
		return cmp.Or(cmp.Compare(y.level, x.level), len(y.has)-len(x.has), y.talent-x.talent)
	})
	for _, each := range found {
		if len(callings) == 0 || each.addsTo(callings) {
			callings = append(callings, table.Calling{Name: each.Name, Skills: selection.Union(magicSkills(s, each.Magic), each.has)})
		}
	}
	return callings
}

func (l likeness) addsTo(callings []table.Calling) bool {
	own := table.Filter(l.has, func(skill string) bool {
		return !slices.ContainsFunc(callings, func(calling table.Calling) bool { return slices.Contains(calling.Skills, skill) })
	})
	return len(l.has) == l.places && len(own) >= min(leastOwnSkills, l.places)
}

func likenessTo(archetype Archetype, s *sheet.Sheet) likeness {
	found, ranked := likeness{Archetype: archetype}, s.SkillsByLevel()
	for _, slot := range archetype.Skills {
		filling := table.Filter(ranked, func(skill string) bool { return !slices.Contains(found.has, skill) && fills(s, slot, skill) })
		if slot != cultSkillsSlot {
			filling = filling[:min(1, len(filling))]
		}
		found.has = append(found.has, filling...)
		found.places += max(1, len(filling))
	}
	for _, skill := range found.has {
		found.level += float64(s.Skills[skill])
	}
	found.level /= float64(max(1, found.places))
	for _, favored := range archetype.Favors {
		found.talent += s.Characteristics[favored]
	}
	return found
}

// fills reports whether a skill can stand for one of an Archetype's Skills.
func fills(s *sheet.Sheet, slot, skill string) bool {
	switch {
	case slot == cultSkillsSlot:
		return s.Membership("").Initiated() && s.IsCultSkill("", skill)
	case strings.HasPrefix(slot, "{"):
		return isOfKind(s, skill, skills.Kind(strings.Trim(slot, "{}")))
	case strings.Contains(slot, "{"):
		return table.BaseSkill(skill) == table.BaseSkill(slot)
	default:
		return skill == slot || table.BaseSkill(skill) == slot
	}
}

func isOfKind(s *sheet.Sheet, skill string, kind skills.Kind) bool {
	row, _ := skills.Lookup(s.Homebrew, skill)
	return row.Kind == kind
}

// magicSkills are those with which a magician works, whatever their archetype lists.
func magicSkills(s *sheet.Sheet, magic Magic) []string {
	switch magic {
	case Sorcery:
		return table.Filter(s.SkillsByLevel(), s.IsSorcerySkill)
	case Shamanism:
		return table.Filter(s.SkillsByLevel(), func(skill string) bool { return isOfKind(s, skill, skills.Shamanic) })
	case Theism:
		return []string{table.Power.Name()}
	default:
		return nil
	}
}
