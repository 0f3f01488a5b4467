package casting

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

func Able(who *table.Combatant) error {
	if who.Down() {
		return refusal.Newf("%s is %s, and in no state for that.", who.Name, cmp.Or(sheet.Of(who).Incapacity(), "down"))
	}
	return nil
}

// Undisturbed is Able for what takes hours or days.
func Undisturbed(who *table.Combatant) error {
	return cmp.Or(who.AtPeace(), Able(who), sheet.Of(who).CheckAttention())
}

// Roll makes a roll with the rite's modifiers, and tells it.
func Roll(r *sheet.Rite, ability table.Ability) table.Roll { return Try(r, "", ability, r.Modifiers) }

// Try is Roll with a label, and modifiers of its own.
func Try(r *sheet.Rite, label string, ability table.Ability, modifiers table.Modifiers) table.Roll {
	roll := core.Roll(ability, modifiers, r.Source)
	r.Account = append(r.Account, table.Step{Who: r.Who, Text: label, Roll: &roll})
	return roll
}

// Sacrifice gives up Power for good, and says so.
func Sacrifice(r *sheet.Rite, power int) error {
	if err := table.Afford(r.Who, power); err != nil {
		return err
	}
	r.Add(Offer(r.Who, power, table.Success))
	return nil
}

// Pay takes a fee from a character whose sheet keeps their money.
func Pay(r *sheet.Rite, lunars int) error {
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
