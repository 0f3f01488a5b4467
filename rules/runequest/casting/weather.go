package casting

import (
	"slices"
	"strconv"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

const (
	// unknown is the choice of a setting that leaves each casting to the GM.
	unknown = "unknown"
	// daylight is how long after sunrise the sun sets.
	daylight = 12 * table.Hour
)

// The sky and Glorantha's season are the GM's to set, since the calendar has neither.
var (
	CloudCover = table.Setting{
		Name: "cloud_cover", Description: "Percent of the sky that is cloud, for Thunderbolt, Sunspear and the cloud spells",
		Choices: []string{unknown, "0", "10", "20", "30", "40", "50", "60", "70", "80", "90", "100"},
	}
	Season = table.Setting{
		Name: "season", Description: "Glorantha's season, for Bless Crops",
		Choices: []string{unknown, "sea", "fire", "earth", "dark", "storm", "sacred time"},
	}
)

// Cloud is the percent of the sky that is covered, with the spells that are up, if the GM has said how it began.
func (p *Plan) Cloud() (cover int, known bool) {
	cover, err := strconv.Atoi(CloudCover.In(p.Sheet.Homebrew))
	if err != nil {
		return 0, false
	}
	for _, who := range p.Fight.Around() {
		cover += sheet.Of(who).Modifiers().Sum(spells.OnCloud)
	}
	return min(max(cover, 0), core.Percentile), true
}

// finds reports whether a circumstance holds, if the campaign has a record of it.
func (p *Plan) finds(circumstance spells.Circumstance) (holds, known bool) {
	switch circumstance {
	case spells.Sunlight:
		if p.Fight.Now%table.Day >= daylight {
			return false, true
		}
		cover, _ := p.Cloud()
		// Under any sky but a wholly clouded one, only the GM knows what lies in shade.
		return false, cover == core.Percentile
	case spells.Clouds:
		cover, known := p.Cloud()
		return 2*cover > core.Percentile, known
	case spells.SeaSeason:
		season := Season.In(p.Sheet.Homebrew)
		return season == "sea", season != unknown
	default:
		// A temple is holy ground too, and nothing records who stands in one.
		hallowed := slices.ContainsFunc(p.Sheet.Effects, func(effect table.Effect) bool { return effect.Modifiers.Has(spells.Hallowed) })
		return hallowed, hallowed
	}
}
