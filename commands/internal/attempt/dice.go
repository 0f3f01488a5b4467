package attempt

import (
	"lawspeaker/commands"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// DiceModifiers reads what is added to the total of dice, and refuses the options that only a skill roll has.
func DiceModifiers(c *commands.Context, expression *dice.Expression) (table.Modifiers, error) {
	for _, option := range []*commands.Option{DifficultyOption, BonusOption, AgainstOption, ResistanceOption} {
		if c.Has(option) {
			return nil, refusal.Newf("%s is for a skill roll, such as /roll what:15, and not for dice.", option.Name)
		}
	}
	modifiers, err := Modifiers(c)
	if len(modifiers) > 0 && expression.IsComparison() {
		return nil, refusal.Newf("Put the modifier inside a comparison, as in 1d20+2>=15.")
	}
	return modifiers, err
}
