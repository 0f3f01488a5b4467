package skills

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	checkDie = 20
	// mastery is the level from which only a 20, or talent, raises a skill.
	mastery          = 20
	talentDifficulty = 10
)

// Aspects of a check, which a geas or an item can change.
const (
	// OnCheck adds to the check's die.
	OnCheck table.Aspect = "check"
	// SecondCheck lets a skill take two awarded checks a session.
	SecondCheck table.Aspect = "second check"
)

// Checks is the game's table.Advancement (pp. 4-5).
type Checks struct{}

// RollAward draws the one 2d6 that serves the whole party.
func (Checks) RollAward(source dice.Source) []int { return []int{source.Roll(6), source.Roll(6)} }

// AllowCheck holds a skill to one awarded check a session, but for one skill of 20 or more.
func (Checks) AllowCheck(_ table.Sheet, award *table.Award, ability table.Ability) error {
	switch chosen, earned := award.Count(ability.Name); {
	case chosen == 0:
		return nil
	case chosen+earned > 1:
		return refusal.Newf("%s already has two checks from this session, which is the most (p. 5).", ability.Name)
	case ability.Level < mastery:
		return refusal.Newf("%s already has a check from this session. Only a skill of 20 or more can take a second (p. 5).", ability.Name)
	case award.HasDouble():
		return refusal.Newf("Only one skill a session can take a second check (p. 5), so %s cannot.", ability.Name)
	default:
		return nil
	}
}

// RollCheck draws a d20, and a second for talent after a near miss.
func (Checks) RollCheck(sheet table.Sheet, ability table.Ability, source dice.Source) table.Check {
	check := table.Check{Face: source.Roll(checkDie)}
	skill, _ := Lookup(sheet.Core().Homebrew, ability.Name)
	switch level := ability.Level; {
	case check.Face >= level+10:
		check.Gain = 2
	case check.Face > level || check.Face == checkDie:
		check.Gain = 1
	case check.Face >= min(level, mastery-1)-1 && len(skill.Talents) > 0:
		talent := source.Roll(checkDie)
		check.Further = fmt.Sprintf("talent %d", talent)
		if skill.shows(talent, sheet.Core()) {
			check.Gain = 1
		}
	}
	return check
}

// shows reports whether a talent die gains a point.
func (s Skill) shows(talent int, sheet *table.Basics) bool {
	if s.Kind == Hiding {
		return talent > sheet.Characteristics[table.Size]
	}
	return talent > talentDifficulty && talent <= s.bestTalent(sheet)
}
