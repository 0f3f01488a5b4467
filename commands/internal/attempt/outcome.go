package attempt

import (
	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

// Outcomes returns what a skill's own entry makes of someone's roll. Answer is the opponent's, or zero.
// A success that loses a contest comes to nothing.
func Outcomes(c *commands.Context, roll, answer table.Roll) []table.Outcome {
	if roll.Succeeded() && answer.Succeeded() && !roll.Beats(answer) {
		return nil
	}
	return table.SkillRulesOf(c.Game).Outcomes(roll, answer.Ability)
}
