package skills

import (
	"slices"
	"strconv"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	checkDie = 20
	// mastery is the level from which only a 20, or talent, raises a skill.
	mastery          = 20
	talentDifficulty = 10
	doubleGainFrom   = 10
	heroicSkillCost  = 5
	maxFromTraining  = 5
)

// Aspects of a check, which a geas or an item can change.
const (
	// OnCheck adds to the check's die.
	OnCheck table.Aspect = "check"
	// SecondCheck lets a skill take two awarded checks a session.
	SecondCheck table.Aspect = "second check"
)

// Checks is the game's table.Advancement and table.Schooling (pp. 4-6).
type Checks struct{}

// RollAward draws the one 2d6 that serves the whole party.
func (Checks) RollAward(source dice.Source) []int { return []int{source.Roll(6), source.Roll(6)} }

// AllowCheck holds a skill to one awarded check a session, but for a geas and for one skill of 20 or more.
func (Checks) AllowCheck(ability table.Ability, tally table.Tally) error {
	byMastery := func(doubled table.Ability) bool { return !doubled.Modifiers.Has(SecondCheck) }
	skill, _ := Lookup(nil, ability.Name)
	switch {
	case ability.Unlearned && skill.Kind == Shamanic:
		return refusal.Newf("%s must be learned before a check can raise it (p. 38). That takes a week: /spirit learn.", ability.Name)
	case tally.Awarded == 0:
		return nil
	case tally.Awarded+tally.Earned > 1:
		return refusal.Newf("%s already has two checks from this session, which is the most (p. 5).", ability.Name)
	case !byMastery(ability):
		return nil
	case ability.Level < mastery:
		return refusal.Newf("%s already has a check from this session. Only a skill of 20 or more can take a second (p. 5).", ability.Name)
	case slices.ContainsFunc(tally.Doubled, byMastery):
		return refusal.Newf("Only one skill a session can take a second check (p. 5), so %s cannot.", ability.Name)
	}
	return nil
}

// RollCheck draws a d20, and a second for talent after a near miss.
func (Checks) RollCheck(figures *table.Basics, ability table.Ability, bonus int, source dice.Source) table.Check {
	check := table.Check{Face: source.Roll(checkDie), Bonus: bonus + ability.Modifiers.Sum(OnCheck)}
	skill, _ := Lookup(figures.Homebrew, ability.Name)
	if skill.Heroic {
		check.Bonus -= heroicSkillCost
	}
	switch total, level := min(check.Face+check.Bonus, checkDie), ability.Level; {
	case total >= level+doubleGainFrom:
		check.Gain = 2
	case total > level || total == checkDie || check.Face == checkDie:
		check.Gain = 1
	case total >= min(level, mastery-1)-1 && len(skill.Talents) > 0:
		talent := source.Roll(checkDie)
		check.Further = "talent " + strconv.Itoa(talent)
		if skill.talentGains(talent, figures) {
			check.Gain = 1
		}
	}
	check.Further = prose.Dotted(check.Further, skill.afterCheck(check))
	return check
}

// afterCheck is what two skills' entries add to a check (pp. 15, 22).
func (s Skill) afterCheck(check table.Check) string {
	switch {
	case s.Name == "Tradition Lore" && check.Face == checkDie:
		return "learns a spirit's true name from the GM"
	case s.Name == "Legend Lore" && check.Gain > 0:
		return "the GM may ask for a brush with legend first"
	default:
		return ""
	}
}

func (s Skill) talentGains(talent int, sheet *table.Basics) bool {
	if s.Kind == Hiding {
		return talent > sheet.Characteristics[table.Size]
	}
	return talent > talentDifficulty && talent <= s.bestTalent(sheet)
}

// TrainingBonus is one for each point by which the teacher is better, up to five (p. 6).
func (Checks) TrainingBonus(lesson table.Lesson, student int) (int, error) {
	switch {
	case student >= mastery && !lesson.Hero:
		return 0, refusal.Newf("Only a hero or a god can train a skill of 20 or more (p. 6), and the student's %s is %d.",
			lesson.Skill, student)
	case lesson.Level <= student:
		return 0, refusal.Newf("A trainer must be better at %s than the student, who has %d (p. 6).", lesson.Skill, student)
	default:
		return min(lesson.Level-student, maxFromTraining), nil
	}
}

// PointsToRise is half of the skill, rounded up, with a master's counted as 20 (p. 5).
func (Checks) PointsToRise(level int) int { return max(1, (min(level, mastery)+1)/2) }

const (
	advancedFrom = 15
	readingTime  = 2 * table.Day
)

var (
	heroicCheck    = table.CheckSource{Name: "heroic", Bonus: 5}
	scroll         = table.CheckSource{Name: "scroll", CountDie: 3, Reading: readingTime}
	advancedScroll = table.CheckSource{Name: "advanced scroll", Bonus: 2, Cap: 25, Reading: readingTime}
)

// CheckSource knows the heroic check of p. 5 and the scrolls of pp. 149-152.
func (Checks) CheckSource(name, skill string, level int) (table.CheckSource, error) {
	switch name {
	case heroicCheck.Name:
		return heroicCheck, nil
	case scroll.Name:
		source := scroll
		// The table's scrolls of these hold one check.
		if skill == table.Power.Name() || table.BaseSkill(skill) == "Legend Lore" {
			source.CountDie = 0
		}
		return source, nil
	case advancedScroll.Name:
		if level < advancedFrom {
			return advancedScroll, refusal.Newf("An advanced scroll needs a skill of %d (p. 150), and %s is %d.", advancedFrom,
				skill, level)
		}
		return advancedScroll, nil
	default:
		return table.CheckSource{}, refusal.Newf("There is no kind of check called %s.", name)
	}
}
