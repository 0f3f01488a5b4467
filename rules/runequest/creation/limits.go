package creation

import (
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
)

// Limits are the most that guided creation gives a player's character, in a campaign.
type Limits struct{ Lunars, Kit int }

func LimitsOf(own *table.Homebrew) (limits Limits) {
	savings := 0
	for _, culture := range Cultures.All(own) {
		savings = max(savings, culture.Lunars)
	}
	for _, occupation := range Occupations.All(own) {
		if !occupation.Master {
			limits.Lunars = max(limits.Lunars, savings*occupation.Wealth/core.Percentile)
			limits.Kit = max(limits.Kit, len(occupation.Kit))
		}
	}
	return limits
}
