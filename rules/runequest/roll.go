package runequest

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	percentile     = 100
	alwaysSucceeds = 5
	alwaysFails    = 96
	evenChance     = 50
	// perPoint is what a point of a characteristic is worth in percent.
	perPoint = 5
)

// Roll implements table.Game: a d100, at most the skill.
func (Game) Roll(attempt table.Attempt, source dice.Source) (table.Roll, error) {
	if attempt.Difficulty != "" && attempt.Difficulty != table.Normal {
		return table.Roll{}, refusal.Newf("RuneQuest always rolls d100. Give the difficulty as a modifier, such as modifier:-20.")
	}
	if slices.ContainsFunc(attempt.Modifiers, func(m table.Modifier) bool { return m.Aspect != table.OnSkill }) {
		return table.Roll{}, refusal.Newf("A +Y/+Z bonus belongs to Fire and Sword. In RuneQuest, use a modifier such as modifier:+10.")
	}
	attempt.Modifiers = slices.Concat(toPercent(attempt), attempt.Modifiers)
	roll := attempt.Begin()
	roll.Value = source.Roll(percentile)
	roll.Faces = []int{roll.Value}
	roll.Level = levelOf(roll.Value, roll.Effective)
	roll.EarnsCheck = roll.Succeeded() && attempt.Ability.TakesChecks
	return roll, nil
}

// toPercent turns a characteristic, or a strength against a resistance, into a chance.
func toPercent(attempt table.Attempt) table.Modifiers {
	level := attempt.Ability.Level
	switch {
	case attempt.Resistance != nil:
		chance := evenChance + perPoint*(level-*attempt.Resistance)
		return table.Modifiers{{Name: fmt.Sprintf("resistance table, against %d", *attempt.Resistance), Aspect: table.OnSkill, Amount: chance - level}}
	case attempt.Ability.Characteristic:
		return table.Modifiers{}.With(table.OnSkill, "×5", level*perPoint-level)
	default:
		return nil
	}
}

func levelOf(face, skill int) table.Level {
	skill = max(skill, 0)
	failed := face >= alwaysFails || (face > skill && face > alwaysSucceeds)
	switch {
	case failed && face > percentile-max(1, nearest(percentile-skill, 20)):
		return table.Fumble
	case failed:
		return table.Failure
	case face <= max(1, nearest(skill, 20)):
		return table.Critical
	case face <= nearest(skill, 5):
		return table.Special
	default:
		return table.Success
	}
}

// nearest divides, rounding halves up.
func nearest(number, divisor int) int { return (2*number + divisor) / (2 * divisor) }
