package sheet

import (
	"maps"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// Tap takes points of a characteristic for good. Learned skills include their category's modifier, and so move with it.
func (s *Sheet) Tap(key table.Characteristic, points int) {
	before := maps.Clone(s.Characteristics)
	s.Lose(key, points)
	if s.Tapped == nil {
		s.Tapped = map[table.Characteristic]int{}
	}
	s.Tapped[key] += before[key] - s.Characteristics[key]
	s.followModifiers(before)
}

// Regain gives back points of a characteristic. Those that were tapped come first, and bring their share of the skills.
func (s *Sheet) Regain(key table.Characteristic, points int) {
	before, tapped := maps.Clone(s.Characteristics), min(points, s.Tapped[key])
	s.Characteristics[key] += tapped
	s.followModifiers(before)
	s.Characteristics[key] += points - tapped
	for _, record := range []map[table.Characteristic]int{s.Lost, s.Tapped} {
		if record[key] > points {
			record[key] -= points
		} else {
			delete(record, key)
		}
	}
}

// followModifiers leaves a learned skill at 1 or more, so that it is still known.
func (s *Sheet) followModifiers(before map[table.Characteristic]int) {
	for name, level := range s.Skills {
		category := core.SkillNamed(s.Homebrew, name).Category
		if change := s.CategoryModifier(category) - core.CategoryModifier(s.Homebrew, category, before); change != 0 && level > 0 {
			s.Skills[name] = min(max(1, level+change), table.MaxLevel)
		}
	}
}
