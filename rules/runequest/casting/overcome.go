package casting

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// Overcome matches one's magic points against another's Power, with all that helps either.
func Overcome(by, at *table.Combatant, source dice.Source) table.Step {
	return Contest(by, at, Force(sheet.Of(by)), Resistance(sheet.Of(at)), source)
}

// Force is what someone overcomes with.
func Force(s *sheet.Sheet) int { return s.MagicPoints() + s.Modifiers().Sum(spells.OnForce) }

// Resistance is what someone resists with.
func Resistance(s *sheet.Sheet) int {
	return s.Characteristic(table.Power) + s.Modifiers().Sum(spells.OnResistance)
}

// Contest is a roll of magic points on the resistance table.
func Contest(by, at *table.Combatant, active, passive int, source dice.Source) table.Step {
	return Between(by, at, core.Overcome("Magic points", active, passive, source))
}

// Between tells a roll that shows both sides' figures, and so is secret if either's are.
func Between(by, at *table.Combatant, roll table.Roll) table.Step {
	step := table.Step{Who: by, Text: by.Name + " against " + at.Name, Roll: &roll}
	if at.Side != table.Party {
		step.Who = at
	}
	return step
}

// Dice draws so many dice, and adds them up.
func Dice(count, sides int, source dice.Source) (sum int) {
	for range count {
		sum += source.Roll(sides)
	}
	return sum
}
