package casting

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
)

// Waive refuses a player for a reason, if there is one, and reminds the GM of what they overrule.
func Waive(r *sheet.Rite, reason string) error {
	if reason == "" {
		return nil
	}
	if !r.ByGM {
		return refusal.Newf("%s The GM can allow it.", reason)
	}
	r.AskGM("%s You have overruled that; /undo takes it back.", reason)
	return nil
}
