// Package working is what the rites of sorcerers and shamans have in common, outside the casting of spells.
package working

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// A Working is a rite with the modifiers that its caller gave.
type Working struct {
	*casting.Rite
	// Modifiers go to its rolls of skill.
	Modifiers table.Modifiers
}

// Begin returns a working.
func Begin(fight *table.Fight, who *table.Combatant, source dice.Source) *Working {
	return &Working{Rite: casting.Begin(fight, who, source)}
}

// Try rolls, and tells the roll.
func (w *Working) Try(ability table.Ability) table.Roll { return w.Rite.Try("", ability, w.Modifiers) }

// Fail announces that the rite did not come off.
func (w *Working) Fail(format string, args ...any) error {
	w.Failed = true
	w.Announce(format, args...)
	return nil
}

// Sacrifice gives up Power for good, and says so.
func (w *Working) Sacrifice(power int) error {
	if err := table.Afford(w.Who, power); err != nil {
		return err
	}
	w.Add(casting.Offer(w.Who, power, table.Success))
	return nil
}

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
