package roster

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/rules/table"
)

const (
	SetName = "character set"
	mostSet = 2000
)

var (
	FieldOption = &commands.Option{
		Name: "field", Description: "A line of the sheet, or several with values: hide 12, spot +1, armor heavy", Required: true, Max: mostSet,
		Suggest: commands.AfterComma(func(c *commands.Context) []string {
			character, err := Chosen(c)
			if err != nil {
				return nil
			}
			return slices.Concat(table.FieldNames(character.Sheet))
		}),
	}
	ValueOption = &commands.Option{
		Name: "value", Description: "The new value; +2 or -2 to adjust; +Axe or -Axe in a list; none to remove", Max: mostSet,
	}
)
