package casting

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// A Rite is one character's slow business with magic: learning, praying, being tested, enchanting.
type Rite struct {
	Fight  *table.Fight
	Who    *table.Combatant
	Sheet  *sheet.Sheet
	Source dice.Source
	// ByGM lifts the limits that are the GM's to judge.
	ByGM bool
	table.Account
	// Failed means that the dice went against it.
	Failed bool
}

// Begin returns a rite in which nothing has happened yet.
func Begin(fight *table.Fight, who *table.Combatant, source dice.Source) *Rite {
	return &Rite{Fight: fight, Who: who, Sheet: sheet.Of(who), Source: source}
}

// Able refuses a character who is down.
func (r *Rite) Able() error {
	if r.Who.Down() {
		return refusal.Newf("%s is %s, and in no state for that.", r.Who.Name, cmp.Or(r.Sheet.Incapacity(), "down"))
	}
	return nil
}

// Undisturbed is Able for what takes hours or days.
func (r *Rite) Undisturbed() error {
	return cmp.Or(r.Who.AtPeace(), r.Able())
}

// Try makes one of the character's rolls, and tells it under a label.
func (r *Rite) Try(label string, ability table.Ability, modifiers table.Modifiers) table.Roll {
	roll := core.Roll(ability, modifiers, r.Source)
	r.Account = append(r.Account, table.Step{Who: r.Who, Text: label, Roll: &roll})
	return roll
}

// Conclude puts the outcome, which follows the character's name, before what led to it.
func (r *Rite) Conclude(format string, args ...any) {
	r.Account.Conclude("%s %s", r.Who.Name, fmt.Sprintf(format, args...))
}

// Fail is Conclude for a rite that has come to nothing.
func (r *Rite) Fail(format string, args ...any) {
	r.Failed = true
	r.Conclude(format, args...)
}

// Pay takes a fee from a character whose sheet keeps their money.
func (r *Rite) Pay(lunars int) error {
	purse := r.Sheet.Lunars
	if purse == nil || lunars == 0 {
		return nil
	}
	if *purse < lunars {
		return refusal.Newf("That costs %d L, and %s has %d.", lunars, r.Who.Name, *purse)
	}
	r.Sheet.Lunars = new(*purse - lunars)
	r.Figured(r.Who, "", fmt.Sprintf("Lunars %d → %d", *purse, *r.Sheet.Lunars))
	return nil
}
