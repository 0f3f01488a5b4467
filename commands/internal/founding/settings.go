package founding

import "lawspeaker/rules/table"

// The longest deadlines: for checks, and for a round.
const (
	MaxDeadlineDays  = 365
	MaxDeadlineHours = 24 * 14
)

// AreSound reports whether settings from outside are ones that a GM could have chosen.
func AreSound(s table.Settings) bool {
	return min(s.ChecksDeadline, s.RoundHours()) >= 0 && s.ChecksDeadline <= MaxDeadlineDays && s.RoundHours() <= MaxDeadlineHours
}
