package spirits

import (
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// keepsHours refuses a spirit of the day by night, and one of the night by day (p. 155).
func keepsHours(f *table.Fight, spirit *sheet.Spirit) error {
	if spirit.Hours != "" && (spirit.Hours == sheet.ByDay) != (f.Now%table.Day < sheet.Sunset) {
		return refusal.Newf("%s serves only by %s (p. 155). The GM moves /campaign time.", spirit.Name, spirit.Hours)
	}
	return nil
}

// charge takes what one use of a spirit costs.
func (b *bout) charge(master *table.Combatant, spirit *sheet.Spirit) {
	if spirit.Fee {
		spirit.Owed++
		b.account.Figured(master, "", spirit.Name+" is owed a check for this, or it will leave")
	}
	if spirit.Fleeting {
		spirit.Away = &sheet.Absence{Why: "gone", Summon: string(table.Normal)}
		b.account.Figured(master, "", spirit.Name+" must be summoned before it serves again")
	}
}

// CallOut is one use of the spirit of an item, besides spirit combat and its own spells.
func CallOut(f *table.Fight, master *table.Combatant, name string) (table.Account, error) {
	spirit, err := Serving(f, master, name)
	if err != nil {
		return nil, err
	}
	b := &bout{fight: f}
	b.charge(master, spirit)
	return b.account, nil
}

// FollowHit sets the spirit of a weapon on whoever it has hit, with its wielder's Power (p. 155).
func FollowHit(f *table.Fight, wielder, victim *table.Combatant, weapon string) table.Account {
	own := sheet.Of(wielder)
	at := slices.IndexFunc(own.Spirits, func(spirit *sheet.Spirit) bool { return spirit.Strikes == weapon && spirit.Fit() })
	if at < 0 || victim.Down() || !wielder.InFight() || !victim.InFight() {
		return nil
	}
	spirit := own.Spirits[at]
	spirit.Power = own.Characteristics[table.Power]
	// A spirit that cannot engage this victim leaves the blow as it was.
	declared, _ := Declare(f, wielder, victim, sheet.Engagement{By: spirit.Name, Struck: true})
	return declared
}
