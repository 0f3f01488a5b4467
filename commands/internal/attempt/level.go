package attempt

import (
	"strings"

	"lawspeaker/commands/markup"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	// mostLevel keeps a bare level clear of overflow.
	mostLevel = 1_000_000
	// BareName is the name of a level that belongs to no skill.
	BareName = "Skill"
)

func ofExpression(expression *dice.Expression) (subject, error) {
	if expression.HasDice() {
		return subject{Dice: expression, Comment: expression.Comment()}, nil
	}
	ability, err := bareLevel(expression)
	return subject{attempts: []table.Attempt{{Ability: ability}}, Comment: expression.Comment()}, err
}

// bareLevel is the ability that an expression without dice stands for.
func bareLevel(expression *dice.Expression) (table.Ability, error) {
	level, err := expression.Roll(nil)
	if err != nil {
		return table.Ability{}, err
	}
	if level.Total > mostLevel || level.Total < -mostLevel {
		return table.Ability{}, refusal.Newf("A skill level must be within a million of zero, and that is %d.", level.Total)
	}
	ability := table.Ability{Name: BareName, Level: int(level.Total)}
	if sum := level.Detail(80); strings.Contains(sum, " ") {
		ability.Name += " " + markup.Code(sum) + " ="
	}
	return ability, nil
}
