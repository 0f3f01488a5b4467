package runequest

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

var experienceRolls = table.Setting{
	Name: "experience_rolls", Description: "Whether marked skills are rolled as a session ends, or wait for each player's /checks roll",
	Choices: []string{"automatic", "by player"},
}

// RollAward implements table.Advancement. Only successes in play mark a skill.
func (Game) RollAward(dice.Source) []int { return nil }

// AllowCheck implements table.Advancement, for checks that the GM has awarded by hand.
func (Game) AllowCheck(ability table.Ability, tally table.Tally) error {
	if tally.Awarded+tally.Earned > 0 {
		return refusal.Newf("%s already has its experience roll for this session.", ability.Name)
	}
	return nil
}

// RollCheck implements table.Advancement: a d100 above the skill, or a 00, gains 1d6.
func (Game) RollCheck(_ *table.Basics, ability table.Ability, bonus int, source dice.Source) table.Check {
	check := table.Check{Face: source.Roll(core.Percentile), Bonus: bonus}
	if check.Face+bonus > ability.Level || check.Face == core.Percentile {
		check.Gain = source.Roll(6)
		check.Further = fmt.Sprintf("d6 %d", check.Gain)
	}
	return check
}
