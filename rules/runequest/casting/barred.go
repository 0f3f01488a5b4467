package casting

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// Unbarred refuses magic that is worked without /cast to someone who can cast nothing, as in a slave collar and bracelets.
func Unbarred(who *table.Combatant, magic string) error {
	if reason := sheet.Of(who).Forbidding(core.Casting); reason != "" {
		return refusal.Newf("%s keeps %s from using %s.", reason, who.Name, magic)
	}
	return nil
}
