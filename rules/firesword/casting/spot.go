package casting

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// LookFor makes the roll that Insignificance forces on whoever looks for its bearer (p. 94). It does not name the spell.
func LookFor(fight *table.Fight, viewer, bearer *table.Combatant, source dice.Source) (account table.Account) {
	for _, veil := range Contestable(bearer) {
		if !veil.Modifiers.Has(table.Overlooked) || slices.Contains(veil.SeenBy, viewer.Name) || notices(viewer, bearer) {
			continue
		}
		challenge, err := ChallengeTo(viewer, bearer, veil)
		if err != nil {
			continue
		}
		r := &sheet.Rite{Fight: fight, Source: source}
		verdict := " does not spot "
		if challenge.Make(r) {
			verdict = " spots "
		}
		account.Add(table.Filter(r.Account, func(step table.Step) bool { return !step.Outcome }))
		account.Figured(viewer, viewer.Name+verdict+bearer.Name+".", "")
	}
	return account
}
