package sorcery

import (
	"fmt"
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/manipulation"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const transferSkill = "Transfer Ownership"

var allArts = append(slices.Clone(manipulation.Arts), manipulation.Preparation)

// spellOfSkill is the spell that a skill stands for, if it does. Conceal and Summon alone are plain skills.
func spellOfSkill(own *table.Homebrew, skill string) (spells.Spell, bool) {
	spell, listed := Book.Get(own, skill)
	return spell, listed && spell.Whole() == nil
}

// Known lists the spells that someone has learned, or has a matrix for.
func Known(s *sheet.Sheet) (known []string) {
	skills := slices.DeleteFunc(s.SkillNames(), func(name string) bool { return s.Skills[name] == 0 })
	for _, name := range append(skills, matrixSpells(s)...) {
		if spell, isOne := spellOfSkill(s.Homebrew, name); isOne && !slices.Contains(known, spell.Name) {
			known = append(known, spell.Name)
		}
	}
	return known
}

func matrixSpells(s *sheet.Sheet) (all []string) {
	for _, relic := range s.Relics {
		if relic.Kind == sheet.Matrix && s.MayUse(relic) {
			for _, bonus := range relic.Modifiers.Of(table.OnSkill) {
				all = append(all, bonus.On...)
			}
		}
	}
	return all
}

// matrixFor returns the matrix that helps with a spell, whose conditions then hold for the casting. It can be nil.
func matrixFor(s *sheet.Sheet, spell string) (best *sheet.Relic) {
	most := 0
	for at, relic := range s.Relics {
		bonus := table.Effects{{Modifiers: relic.Modifiers}}.Bearing(spell).Sum(table.OnSkill)
		if relic.Kind == sheet.Matrix && s.MayUse(relic) && bonus > most {
			best, most = &s.Relics[at], bonus
		}
	}
	return best
}

// skillFor is the name under which a sheet has a spell, which may be any of the spell's.
func skillFor(s *sheet.Sheet, spell string) string {
	if _, learned := s.Skills[spell]; learned {
		return spell
	}
	for _, name := range s.SkillNames() {
		if listed, _ := spellOfSkill(s.Homebrew, name); listed.Name == spell {
			return name
		}
	}
	return spell
}

// abilityIn is the roll for a spell or a manipulation. A familiar helps only with one that is known.
func abilityIn(s *sheet.Sheet, name string, tags ...string) table.Ability {
	skill := skillFor(s, name)
	if s.Skills[skill] > 0 {
		tags = append(tags, sheet.Sorcerous)
	}
	ability := s.Ability(skill, append(tags, name, CategoryOf(s.Homebrew, name))...)
	ability.TakesChecks = ability.TakesChecks && !ability.Unlearned
	return ability
}

// levelIn is the skill that sets a limit. Iron and the like hinder only the roll.
func levelIn(s *sheet.Sheet, name string) int {
	if s.Skills[skillFor(s, name)] == 0 && !slices.Contains(matrixSpells(s), name) {
		return 0
	}
	return core.Chance(abilityIn(s, name), nil)
}

// Limits words each of some skills that the character has, with the levels that it allows.
func Limits(s *sheet.Sheet, skills []string) (lines []string) {
	for _, name := range skills {
		if level := levelIn(s, name); level > 0 {
			_, isSpell := spellOfSkill(s.Homebrew, name)
			limit := manipulation.SpellLimit(level, isSpell && settings.Vessel.IsOn(s.Homebrew))
			lines = append(lines, fmt.Sprintf("%s %d%% (%d)", name, level, limit))
		}
	}
	return lines
}

func artsOf(s *sheet.Sheet) map[manipulation.Art]int {
	skills := map[manipulation.Art]int{}
	for _, art := range allArts {
		skills[art] = levelIn(s, string(art))
	}
	return skills
}

// CategoryOf is the category of any skill. A spell's is Reasoning.
func CategoryOf(own *table.Homebrew, skill string) string {
	if _, isSpell := spellOfSkill(own, skill); isSpell {
		return core.ReasoningSkills
	}
	return core.SkillNamed(own, skill).Category
}

// SkillRules are the game's table.SkillRules, since only sorcery's skills have any.
type SkillRules struct{ table.Alike }

// Fit gives a plain roll of a spell or a manipulation what INT, a familiar, a Vessel or a complementary skill does to it in a casting.
func (SkillRules) Fit(of table.Sheet, attempt table.Attempt) (table.Attempt, error) {
	s, name := of.(*sheet.Sheet), attempt.Ability.Name
	if s.Skills[name] == 0 {
		return attempt, nil
	}
	spell, isSpell := spellOfSkill(s.Homebrew, name)
	if isSpell && spell.Ritual != "" {
		attempt.Ability = complemented(s, spell, attempt.Ability)
	}
	isReasoned := func(m table.Modifier) bool { return slices.Contains(m.On, core.ReasoningSkills) }
	if own := attempt.Ability.Modifiers; isSpell && !slices.ContainsFunc(own, isReasoned) {
		attempt.Ability.Modifiers = slices.Concat(own, table.Filter(s.Modifiers(core.ReasoningSkills), isReasoned))
	}
	if s.Familiar == nil && s.VestedPower == 0 && !s.Lapsed {
		return attempt, nil
	}
	isSorcerous := func(m table.Modifier) bool { return slices.Contains(m.On, sheet.Sorcerous) }
	own := attempt.Ability.Modifiers
	if (isSpell || slices.Contains(Arts(), name)) && !slices.ContainsFunc(own, isSorcerous) {
		attempt.Ability.Modifiers = slices.Concat(own, table.Filter(s.Modifiers(sheet.Sorcerous), isSorcerous))
	}
	return attempt, nil
}
