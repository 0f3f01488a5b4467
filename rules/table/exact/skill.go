// Package exact works out the odds of rolls, blows and spells in any game, by running its rules on every way that the dice can fall.
package exact

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
)

// Levels gives the chance of each level, by its number.
type Levels [table.Cinematic + 1]float64

func (l Levels) Success() (chance float64) {
	for _, each := range l[table.Success:] {
		chance += each
	}
	return chance
}

// Rolls are the ways in which a roll can go.
type Rolls []dice.Way[table.Roll]

// maxRolls is how many sequences of a roll take a small part of a second.
const maxRolls = 100_000

// Roll lists the ways of one roll.
func Roll(rule func(dice.Source) (table.Roll, error)) (Rolls, error) {
	if _, err := rule(dice.Seeded(0)); err != nil {
		return nil, err
	}
	return dice.Ways(maxRolls, func(every *dice.Every) table.Roll {
		// What refuses a roll comes before its dice.
		roll, _ := rule(every)
		return roll
	}, table.Roll.Gist)
}

// Or lists the ways of the better of two rolls.
func (r Rolls) Or(other Rolls) (best Rolls) {
	type kind struct {
		table.Gist
		ability string
	}
	places := map[kind]int{}
	for _, first := range r {
		for _, second := range other {
			pair := []table.Roll{first.Result, second.Result}
			kept := pair[table.Best(pair)]
			key := kind{kept.Gist(), kept.Ability.Name}
			if _, seen := places[key]; !seen {
				places[key], best = len(best), append(best, dice.Way[table.Roll]{Result: kept})
			}
			best[places[key]].Chance += first.Chance * second.Chance
		}
	}
	return best
}

func (r Rolls) Levels() (levels Levels) {
	for _, way := range r {
		levels[way.Result.Level] += way.Chance
	}
	return levels
}

// A Contest is the chances of an opposed roll. With what is left, nobody wins.
type Contest struct{ Wins, Loses float64 }

// Against opposes the rolls with an answer, which may depend on the ability that it meets.
func (r Rolls) Against(answer func(opposed table.Ability) (Rolls, error)) (contest Contest, err error) {
	answers := map[string]Rolls{}
	for _, way := range r {
		ability := way.Result.Ability
		if answers[ability.Name] == nil {
			answers[ability.Name], err = answer(ability)
			if err != nil {
				return contest, err
			}
		}
		for _, other := range answers[ability.Name] {
			if way.Result.Beats(other.Result) {
				contest.Wins += way.Chance * other.Chance
			} else if other.Result.Beats(way.Result) {
				contest.Loses += way.Chance * other.Chance
			}
		}
	}
	return contest, nil
}
