// Package core is RuneQuest's common ground: the d100 roll, the resistance table, and the tables of the usual
// third-edition rules, which the draft lacks.
package core

import (
	"fmt"
	"slices"
	"strconv"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Percentile is the sides of the die.
const Percentile = 100

const (
	alwaysSucceeds = 5
	alwaysFails    = 96
	evenChance     = 50
	// perPoint is what a point of a characteristic is worth in percent.
	perPoint = 5
)

// Attempt is Roll for what a user has asked for. It refuses what belongs to the other game.
func Attempt(attempt table.Attempt, source dice.Source) (table.Roll, error) {
	if attempt.Difficulty != "" && attempt.Difficulty != table.Normal {
		return table.Roll{}, refusal.Newf("RuneQuest always rolls d100. Give the difficulty as a modifier, such as modifier:-20.")
	}
	isBonus := func(m table.Modifier) bool { return m.Aspect == table.OnDie || m.Aspect == table.OnOvercome }
	if slices.ContainsFunc(attempt.Modifiers, isBonus) {
		return table.Roll{}, refusal.Newf("A +Y/+Z bonus belongs to Fire and Sword. In RuneQuest, use a modifier such as modifier:+10.")
	}
	return attempt.Merged(draw, source), nil
}

// Roll draws a d100, which succeeds at or below the chance. A characteristic counts five times.
// When odds are worked out, only its Level can be relied on.
func Roll(ability table.Ability, modifiers table.Modifiers, source dice.Source) table.Roll {
	return roll(table.Attempt{Ability: ability, Modifiers: modifiers}, source)
}

// RollForFace is Roll for a rule that also reads the number rolled.
func RollForFace(ability table.Ability, modifiers table.Modifiers, source dice.Source) table.Roll {
	attempt := table.Attempt{Ability: ability, Modifiers: modifiers}
	return attempt.Merged(draw, source)
}

// Chance is what Roll would have to reach.
func Chance(ability table.Ability, modifiers table.Modifiers) int {
	return begin(table.Attempt{Ability: ability, Modifiers: modifiers}).Effective
}

// CompareChances orders abilities from the least likely to the likeliest.
func CompareChances(a, b table.Ability) int { return Chance(a, nil) - Chance(b, nil) }

// Overcome matches a named force against another on the resistance table.
func Overcome(name string, active, passive int, source dice.Source) table.Roll {
	return roll(table.Attempt{Ability: table.Ability{Name: name, Level: active}, Resistance: &passive}, source)
}

// Contest makes an attempt as Roll does or, with forFace, as RollForFace does.
func Contest(attempt table.Attempt, forFace bool, source dice.Source) table.Roll {
	if forFace {
		return attempt.Merged(draw, source)
	}
	return roll(attempt, source)
}

// Resistance is the table's chance for one force to overcome another.
func Resistance(active, passive int) int { return evenChance + perPoint*(active-passive) }

func roll(attempt table.Attempt, source dice.Source) table.Roll {
	return attempt.ForLevel(draw, source)
}

func draw(attempt table.Attempt, source dice.Source) table.Roll {
	roll := begin(attempt)
	if doubt, has := roll.Modifiers.Find(Forget); has && source.Roll(Percentile) <= doubt.Amount {
		left := min(roll.Effective, chanceAt(attempt, roll.Modifiers.Sum(Innate)))
		roll.Modifiers, roll.Effective = roll.Modifiers.With(table.OnSkill, doubt.Name, left-roll.Effective), left
	}
	roll.Value = source.Roll(Percentile)
	roll.Faces = []int{roll.Value}
	for _, shift := range roll.Modifiers.Of(OnFace) {
		// A natural 01 is beyond any spell.
		if roll.Faces[0] == 1 {
			break
		}
		roll.Value = min(max(roll.Value+shift.Amount, 1), Percentile)
		roll.Remarks = append(roll.Remarks, fmt.Sprintf("counts as %d (%s)", roll.Value, shift.Name))
	}
	roll.Level = LevelOf(roll.Value, roll.Effective)
	if sure, has := roll.Modifiers.Find(Sure); has && !roll.Succeeded() && roll.Value < alwaysFails {
		roll.Level, roll.Remarks = table.Success, append(roll.Remarks, sure.Name)
	}
	if aid, has := roll.Modifiers.Find(Inspired); has {
		roll.Level, roll.Remarks = min(max(roll.Level+1, table.Success), table.Critical), append(roll.Remarks, aid.Name)
	}
	if aid, has := roll.Modifiers.Find(Deft); has && roll.Level == table.Fumble {
		roll.Level, roll.Remarks = table.Failure, append(roll.Remarks, aid.Name)
	}
	if cause, has := roll.Modifiers.Find(Shunned); has {
		roll.Remarks = append(roll.Remarks, fmt.Sprintf("%s %d: the living react badly, as the GM judges", cause.Name, cause.Amount))
	}
	roll.EarnsCheck = roll.Succeeded() && attempt.Ability.TakesChecks
	return roll
}

// chanceAt is the chance of an attempt whose skill is forgotten down to a base. Without one, nothing is left to modify.
func chanceAt(attempt table.Attempt, base int) int {
	if base == 0 {
		return 0
	}
	attempt.Ability.Level = base
	return begin(attempt).Effective
}

func begin(attempt table.Attempt) table.Roll {
	ability := attempt.Ability
	plain, scaling := toPercent(attempt)
	var terms table.Modifiers
	for _, share := range append(attempt.Modifiers.Of(SkillShare), ability.Modifiers.Of(SkillShare)...) {
		terms = terms.With(table.OnSkill, share.Name, Nearest(max(0, plain*(Percentile+share.Amount)), Percentile)-plain)
	}
	attempt.Ability.Level = plain
	if len(terms) > 0 {
		attempt.Modifiers = slices.Concat(terms, attempt.Modifiers)
	}
	roll := attempt.Begin()
	roll.Ability, roll.Scaling = ability, scaling
	return roll
}

// toPercent turns a characteristic, or a strength against a resistance, into a chance.
func toPercent(attempt table.Attempt) (chance int, scaling string) {
	switch level := attempt.Ability.Level; {
	case attempt.Resistance != nil:
		return Resistance(level, *attempt.Resistance), "against " + strconv.Itoa(*attempt.Resistance)
	case attempt.Ability.Characteristic:
		return level * perPoint, "× 5"
	default:
		return level, ""
	}
}

// LevelOf is what a face comes to against a chance.
func LevelOf(face, skill int) table.Level {
	skill = max(skill, 0)
	failed := face >= alwaysFails || (face > skill && face > alwaysSucceeds)
	switch {
	case failed && face > Percentile-max(1, Nearest(Percentile-skill, 20)):
		return table.Fumble
	case failed:
		return table.Failure
	case face <= max(1, Nearest(skill, 20)):
		return table.Critical
	case face <= Nearest(skill, 5):
		return table.Special
	default:
		return table.Success
	}
}

// Nearest divides, rounding halves up.
func Nearest(number, divisor int) int { return (2*number + divisor) / (2 * divisor) }

// RoundedUp divides.
func RoundedUp(number, divisor int) int { return (number + divisor - 1) / divisor }

// InTheDark is our penalty for fighting blind, since the draft says only who is spared it.
var InTheDark = table.Modifier{Name: Darkness, Aspect: SkillShare, Amount: -75, On: []string{Attacking, Parrying, Dodging}}
