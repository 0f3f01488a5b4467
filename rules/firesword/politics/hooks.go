// Package politics is chapter VIII of Fire and Sword: status, clout and office.
package politics

import (
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/titles"
	"lawspeaker/rules/table"
)

// Hooks are what the chapter does by itself.
var Hooks = table.Hooks{SessionEnds: liftLimits}

// liftLimits renews all that can be done once a session, and ends loans of influence.
func liftLimits(who *table.Combatant, award *table.Award, present bool, _ dice.Source) table.Account {
	s := sheet.Of(who)
	teaches := slices.ContainsFunc(s.HeldTitles(), func(title titles.Held) bool { return title.Teaches })
	s.Lately = sheet.Lately{Taught: teaches && (present || !award.OffDuty || s.Lately.Taught)}
	for i := range s.Ties {
		s.Ties[i].LentTo, s.Ties[i].Asked = "", false
	}
	return nil
}
