package training

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
)

// ExperienceRolls holds for the POW gain roll too.
var ExperienceRolls = table.Setting{
	Name: "experience_rolls", Description: "Whether marked skills are rolled as a session ends, or wait for each player's /checks roll",
	Choices: []string{"automatic", "by player"},
}

// RollsUnasked reports whether a campaign's experience is rolled as the session ends.
func RollsUnasked(own *table.Homebrew) bool {
	return ExperienceRolls.In(own) == ExperienceRolls.Choices[0]
}

var Hooks = table.Hooks{TimePasses: finishStudy, SessionEnds: endSession}

// Experience is a roll to learn: a d100 and the category's modifier above the skill or 100, or a 00.
func Experience(figures *table.Basics, skill table.Ability, bonus int, source dice.Source) (check table.Check, learns bool) {
	own := figures.Homebrew
	bonus += core.CategoryModifier(own, sorcery.CategoryOf(own, skill.Name), figures.Characteristics)
	check = table.Check{Face: source.Roll(core.Percentile), Bonus: bonus}
	return check, check.Face+bonus > min(skill.Level, core.Percentile) || check.Face == core.Percentile
}

// Limit is as high as someone's species lets a skill rise.
func Limit(own *table.Homebrew, skill table.Ability) int {
	most := table.MaxLevel
	for _, modifier := range skill.Modifiers {
		switch {
		case creatures.Shelf.Shared(own, modifier.Name) == nil:
		case modifier.Aspect == table.Forbid:
			return 0
		case modifier.Aspect == table.SkillCap:
			most = min(most, modifier.Amount)
		}
	}
	return most
}

func finishStudy(fight *table.Fight, who *table.Combatant, _ table.GameTime, source dice.Source) (account table.Account) {
	s := sheet.Of(who)
	study := s.Study
	if study == nil || study.Until > fight.Now || s.Dead {
		return nil
	}
	s.Study = nil
	skill, rolled := s.Ability(study.Skill), ""
	if study.Research {
		check, learns := Experience(s.Core(), skill, 0, source)
		rolled = fmt.Sprint("rolled ", check.Face, prose.If(check.Bonus != 0, " "+prose.Signed(check.Bonus)))
		if !learns {
			account.Figured(who, fmt.Sprintf("%s learns nothing by %s", who.Name, study), rolled)
			return account
		}
	}
	die, bonus := gainDie, 0
	if skill.Level == 0 {
		die, bonus = newSkillDie, s.CategoryModifier(sorcery.CategoryOf(s.Homebrew, study.Skill))
	}
	face := source.Roll(die)
	level := max(skill.Level, min(skill.Level+max(1, face+bonus), ceiling(s, study.Skill), Limit(s.Homebrew, skill)))
	if !skill.Unlearned || len(s.Skills) < table.MaxSkills {
		s.Skills[study.Skill] = level
	}
	account.Figured(who, fmt.Sprintf("%s finishes %s", who.Name, study),
		prose.Dotted(fmt.Sprintf("%d → %d", skill.Level, level), rolled, fmt.Sprintf("d%d %d", die, face)))
	return account
}

func endSession(who *table.Combatant, _ *table.Award, _ bool, source dice.Source) table.Account {
	s := sheet.Of(who)
	if !s.PowerCheck || s.Dead {
		return nil
	}
	s.PowerCheck = false
	if !RollsUnasked(s.Homebrew) {
		s.PowerRolls = min(s.PowerRolls+1, table.MaxLevel)
		return table.Account{{Who: who, Text: who.Name + " has a POW gain roll to make, with /checks power."}}
	}
	return sheet.GainPower(who, source)
}
