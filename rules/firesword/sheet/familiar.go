package sheet

import (
	"cmp"
	"maps"
	"slices"

	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
)

// familiar is the allied spirit whose points and skills a title lets its holder use as their own (p. 112), or nil.
func (s *Sheet) familiar() *Spirit {
	at := slices.IndexFunc(s.Spirits, func(spirit *Spirit) bool { return spirit.Bond == Allied && spirit.Fit() })
	if at < 0 || !slices.ContainsFunc(s.HeldTitles(), func(title titles.Held) bool { return Bond(title.Gifts.Spirit) == Allied }) {
		return nil
	}
	return s.Spirits[at]
}

// FamiliarPoints are the magic points that a familiar adds.
func (s *Sheet) FamiliarPoints() int {
	if familiar := s.familiar(); familiar != nil {
		return familiar.Power
	}
	return 0
}

// familiarSkills raise each skill to the familiar's, where that is higher.
func (s *Sheet) familiarSkills() (lent table.Modifiers) {
	familiar := s.familiar()
	if familiar == nil {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(familiar.Skills)) {
		if gain := familiar.Skills[name] - s.rating(name).Level; gain > 0 {
			lent = append(lent, table.Modifier{Name: familiar.Name, Aspect: table.OnSkill, Amount: gain, On: []string{name}})
		}
	}
	return lent
}

// familiarSorcery is what the familiar would cast a spell with, and its level. That is 0 if it cannot.
func (s *Sheet) familiarSorcery(spell string) (skill string, level int) {
	familiar := s.familiar()
	if familiar == nil {
		return "", 0
	}
	skill, _ = familiar.Being.Sheet(s.Homebrew).SorcerySkill(spell)
	return skill, familiar.Skills[skill]
}

// alliedSorcery is the levels at which allied spirits have sorcery that the character has not learned (p. 54).
// A spell that is no skill of theirs is at their Power.
func (s *Sheet) alliedSorcery() (levels map[string]int) {
	for _, spirit := range s.Spirits {
		if spirit.Bond != Allied || !spirit.Fit() {
			continue
		}
		for _, name := range slices.AppendSeq(slices.Clone(spirit.Spells), maps.Keys(spirit.Skills)) {
			if _, learned := s.SpellSkill(name); learned || !s.IsSorcerySkill(name) {
				continue
			}
			if levels == nil {
				levels = map[string]int{}
			}
			levels[name] = max(levels[name], cmp.Or(spirit.Skills[name], spirit.Power))
		}
	}
	return levels
}

// allies stands for all who lend the character sorcery. It is nil if none does.
func (s *Sheet) allies() *Sheet {
	if levels := s.alliedSorcery(); levels != nil {
		return (&Being{Skills: levels}).Sheet(s.Homebrew)
	}
	return nil
}

// alliedSpells bring a casting up to its level in alliedSorcery, where familiarSkills have not.
func (s *Sheet) alliedSpells() (lent table.Modifiers) {
	levels := s.alliedSorcery()
	if levels == nil {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(levels)) {
		had := s.rating(name).Level
		if familiar := s.familiar(); familiar != nil {
			had = max(had, familiar.Skills[name])
		}
		if levels[name] > had {
			lent = append(lent, table.Modifier{Aspect: table.OnSkill, Amount: levels[name] - had, On: []string{name + "+cast"}})
		}
	}
	return lent
}
