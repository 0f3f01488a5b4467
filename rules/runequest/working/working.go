// Package working is what the rites of sorcerers and shamans have in common, outside the casting of spells.
package working

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// A Working is one character's rite under way.
type Working struct {
	Fight  *table.Fight
	Who    *table.Combatant
	Sheet  *sheet.Sheet
	Source dice.Source
	// Modifiers go to its rolls of skill. ByGM waives what the GM could.
	Modifiers table.Modifiers
	ByGM      bool

	table.Account
	// Failed is set by a rite that was tried, and did not come off.
	Failed bool
}

// Begin returns a working.
func Begin(fight *table.Fight, who *table.Combatant, source dice.Source) *Working {
	return &Working{Fight: fight, Who: who, Sheet: sheet.Of(who), Source: source}
}

// Try rolls, and tells the roll.
func (w *Working) Try(ability table.Ability) table.Roll {
	roll := core.Roll(ability, w.Modifiers, w.Source)
	w.Rolled(w.Who, roll)
	return roll
}

// Fail announces that the rite did not come off.
func (w *Working) Fail(format string, args ...any) error {
	w.Failed = true
	w.Announce(format, args...)
	return nil
}

// Awake refuses someone who is down.
func (w *Working) Awake() error {
	if w.Who.Down() {
		return refusal.Newf("%s is down, and cannot do that.", w.Who.Name)
	}
	return nil
}

// AtLeisure refuses someone who is down or fighting.
func (w *Working) AtLeisure() error {
	if w.Who.ID != 0 {
		return refusal.Newf("That takes too long for a fight.")
	}
	return w.Awake()
}

// CanSpare refuses a sacrifice of all of someone's Power.
func CanSpare(s *sheet.Sheet, power int) error {
	if has := s.Characteristics[table.Power]; power > 0 && power >= has {
		return refusal.Newf("%s has Power %d, and cannot give up %d.", s.Name, has, power)
	}
	return nil
}

// Sacrifice gives up Power for good, and says so.
func (w *Working) Sacrifice(power int) error {
	if err := CanSpare(w.Sheet, power); err != nil {
		return err
	}
	w.Sheet.Sacrifice(power)
	w.Figured(w.Who, "", table.FigureLine(table.Figure("%d Power given up", power), table.Figure("Power is now %d", w.Sheet.Characteristics[table.Power])))
	return nil
}

// Overcome matches one's magic points against another's Power, with all that helps either.
func Overcome(by, at *table.Combatant, source dice.Source) table.Step {
	active, passive := sheet.Of(by), sheet.Of(at)
	return Contest(by, at, active.MagicPoints()+active.Modifiers().Sum(spells.OnForce),
		passive.Characteristic(table.Power)+passive.Modifiers().Sum(spells.OnResistance), source)
}

// Contest is a roll on the resistance table. It shows both sides' figures, and so is secret if either's are.
func Contest(by, at *table.Combatant, active, passive int, source dice.Source) table.Step {
	roll := core.Overcome("Magic points", active, passive, source)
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
