package creation_test

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/cults"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// flawOf holds a sheet to chapter II, given the reply that says how it was made. The campaign is at the middle level.
func flawOf(s *sheet.Sheet, reply string) string {
	heading, _, _ := strings.Cut(reply, "\nSTR ")
	basis := heading[strings.LastIndex(heading, "\n")+1:]
	weapon, _ := s.Weapon(s.Weapons[0])
	if weapon.TwoHanded && !weapon.Long && s.Shield != "none" {
		return "a shield and no hand for it"
	}
	for name, least := range s.Kind().Birthright(nil) {
		if s.Skills[name] < least {
			return "less " + name + " than they were born with"
		} else if s.Skills[name] == least {
			delete(s.Skills, name)
		}
	}
	return cmp.Or(characteristicsFlaw(s, basis), skillsFlaw(s, basis), magicFlaw(s, basis))
}

func characteristicsFlaw(s *sheet.Sheet, basis string) string {
	if s.Species != "" {
		return ""
	}
	faces := rollShown.FindStringSubmatch(basis)
	left, least, most := 84+int(faces[1][0]-'0')+int(faces[2][0]-'0'), 7, 17
	if strings.Contains(basis, "Peasant") {
		left, least, most = left+4, 8, 18
	}
	for _, key := range table.Characteristics {
		if left -= s.Characteristics[key]; s.Characteristics[key] < least || s.Characteristics[key] > most {
			return key.Name() + " out of bounds"
		}
	}
	if left != 0 {
		return "the wrong total"
	}
	return ""
}

func skillsFlaw(s *sheet.Sheet, basis string) string {
	intelligence, others, native := s.Characteristics[table.Intelligence], maps.Clone(s.Skills), false
	for _, name := range s.SkillNames() {
		if table.BaseSkill(name) == "Language and Custom" && s.Skills[name] >= intelligence {
			native = true
			delete(others, name)
		}
	}
	levels := slices.Sorted(maps.Values(others))
	slices.Reverse(levels)
	best := map[string]int{"low level": 14, "middle level": 16}[levelShown.FindString(basis)]
	least := best - 2
	if strings.Contains(basis, " and ") {
		best, least = best-2, best-6
	}
	switch {
	case !native:
		return "no native language"
	case strings.Contains(basis, "benchmarked"):
		return benchmarkFlaw(s, basis)
	case strings.Contains(basis, "Peasant") && len(levels) > 0:
		return "a skilled peasant"
	case len(levels) > 0 && (levels[0] != best || levels[len(levels)-1] < least):
		return "skills off the power level"
	}
	// Only the two extra skills, and five spells traded for, are at the lowest level.
	lowest := slices.DeleteFunc(levels, func(level int) bool { return level != least })
	if len(lowest) > 7 || (len(lowest) > 2 && !strings.Contains(basis, "Sorcerer")) {
		return "too many extra skills"
	}
	return ""
}

// benchmarkFlaw allows, beyond the levels of Priscus, a native language and the five spells of a sorcerer.
func benchmarkFlaw(s *sheet.Sheet, basis string) string {
	if !strings.Contains(basis, "against Priscus") {
		return ""
	}
	free := 1
	if strings.Contains(basis, "Sorcerer") {
		free += 5
	}
	levels := slices.Sorted(maps.Values(s.Skills))
	limits := []int{8, 8, 10, 10, 12, 15, 15, 15, 16, 18, 19, 20, 20, 20}
	for _, limit := range limits {
		if at := slices.Index(levels, limit); at >= 0 {
			levels = slices.Delete(levels, at, at+1)
		}
	}
	if len(levels) > free || (s.Species == "" && len(s.Skills) < len(limits)) {
		return "levels that are not the benchmark's"
	}
	return ""
}

func magicFlaw(s *sheet.Sheet, basis string) string {
	points, want := 0, 0
	for _, casting := range s.Spells {
		spell, _ := spells.Shelf.Get(nil, casting.Name)
		deity := s.DeityOf(casting)
		if points += spell.Cost; len(spell.Only) > 0 || !cults.Of(nil, deity).Offers(spell.Name) || s.Skills[s.CultLore(deity)] == 0 {
			return "no right to " + casting.Name
		}
	}
	switch {
	case len(s.Titles) == 0 || s.Species == "Rakshasa":
	case strings.Contains(basis, "against Priscus"):
		want = 13 - 2
	case strings.Contains(basis, "benchmarked"):
		want = max(5, min(points, 11))
	default:
		want = 5
	}
	shaman := strings.Contains(basis, "Shaman")
	switch {
	case points != want:
		return "the wrong amount of divine magic"
	case shaman != (len(s.Spirits) > 0) || len(s.Spirits) > min(4, s.Characteristics[table.Power]/3):
		return "the wrong number of spirits"
	case strings.Contains(basis, "Sorcerer") && s.Skills["Sorcery Lore"] == 0:
		return "no Sorcery Lore"
	}
	return ""
}
