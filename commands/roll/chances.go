package roll

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/chart"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/exact"
)

// chances works out the exact chance of each of a sheet's skills, on the command's terms.
type chances struct {
	c     *commands.Context
	sheet table.Sheet
	// known spares the work for skills that stand alike, as most untrained ones do.
	known map[string]string
}

// choices leaves out the skills that cannot be used now.
func (o chances) choices(skills []string) (choices []commands.Choice) {
	for _, skill := range skills {
		note, err := o.describe(skill)
		if err == nil {
			choices = append(choices, commands.Choice{Label: skill, Value: skill, Note: note})
		}
	}
	return choices
}

func (o chances) describe(skill string) (string, error) {
	tried, err := attempt.Of(o.c, o.sheet, o.sheet.Ability(skill))
	if err != nil {
		return "", err
	}
	begun := tried.Begin()
	key := fmt.Sprint(tried.Ability.Level, tried.Ability.Characteristic, tried.Ability.Unlearned, begun.Modifiers)
	if note, found := o.known[key]; found {
		return note, nil
	}
	rolls, err := exact.Roll(func(source dice.Source) (table.Roll, error) { return o.c.Game.Roll(tried, source) })
	if err != nil {
		return "", err
	}
	success := dice.Settled(rolls.Levels().Success())
	o.known[key] = fmt.Sprintf("%s to succeed · level %d", chart.Percent(success), max(0, rolls[0].Result.Effective))
	return o.known[key], nil
}
