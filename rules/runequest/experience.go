package runequest

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// RollAward implements table.Advancement. Only successes in play mark a skill.
func (Game) RollAward(dice.Source) []int { return nil }

// AllowCheck implements table.Advancement, for checks that the GM has awarded by hand.
func (Game) AllowCheck(_ table.Sheet, award *table.Award, ability table.Ability) error {
	if chosen, earned := award.Count(ability.Name); chosen+earned > 0 {
		return refusal.Newf("%s already has its experience roll for this session.", ability.Name)
	}
	return nil
}

// RollCheck implements table.Advancement: a d100 above the skill, or a 00, gains 1d6.
func (Game) RollCheck(_ table.Sheet, ability table.Ability, source dice.Source) table.Check {
	check := table.Check{Face: source.Roll(percentile)}
	if check.Face > ability.Level || check.Face == percentile {
		check.Gain = source.Roll(6)
		check.Further = fmt.Sprintf("d6 %d", check.Gain)
	}
	return check
}
