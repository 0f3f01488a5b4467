package sorcery

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// A typical matrix adds 1d3 steps of so many percentiles.
const lowStep, highStep = 20, 10

// FoundMatrix is a matrix that adds some percentiles to a spell or, with 0, as many as a typical one.
func FoundMatrix(name string, spell spells.Spell, bonus int, source dice.Source) sheet.Relic {
	if bonus == 0 {
		step := highStep
		if spell.Is(low) {
			step = lowStep
		}
		bonus = step * source.Roll(3)
	}
	return sheet.Relic{
		Name: name, Kind: sheet.Matrix, Note: fmt.Sprintf("+%d%% to %s", bonus, spell.Name),
		Modifiers: table.Modifiers{{Aspect: table.OnSkill, Amount: bonus, On: []string{spell.Name}}},
	}
}
