package sorcery

import (
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Duration is a row of the table on p. 85. The first two have no Span.
type Duration struct {
	Name string
	Cost int
	Span table.GameTime
}

// Durations are the rows, shortest first.
var Durations = []Duration{
	{"episode", 0, 0}, {"sunrise", 1, 0}, {"day", 3, table.Day}, {"week", 6, table.Week}, {"month", 10, table.Month},
	{"season", 15, table.Season}, {"year", 21, table.Year}, {"7 years", 28, 7 * table.Year}, {"49 years", 36, 49 * table.Year},
}

// Until is when a spell of this duration ends if it is cast now.
func (d Duration) Until(now table.GameTime) table.Expiry {
	switch {
	case d.Span > 0:
		return table.Expiry{Time: now + d.Span}
	case d.Cost > 0:
		return table.Expiry{Time: now.NextSunrise()}
	default:
		return table.Expiry{Episode: true}
	}
}

// After is Until for a spell that is cast at the end of so many hours of ceremony (p. 86).
func (d Duration) After(hours int, now table.GameTime) table.Expiry {
	cast := now + table.GameTime(hours)*table.Hour
	until := d.Until(cast)
	if until.Episode && hours > 0 {
		until.Begins = cast
	}
	return until
}

// CheapestDuration is ParseDuration for a spell that is cast at some moment, when the next sunrise may be late enough.
func CheapestDuration(text string, cast table.GameTime) (Duration, error) {
	if span, err := table.ParseSpan(text); err == nil && span < table.Day && cast+span <= cast.NextSunrise() {
		return Durations[1], nil
	}
	return ParseDuration(text)
}

func DurationNames() []string {
	return prose.Each(Durations, func(row Duration) string { return row.Name })
}

var errTooLong = refusal.Newf("Sorcery lasts at most 49 years. /magic maintain or /magic enchant keeps a spell up for good.")

var spelledNumbers = strings.NewReplacer("seven", "7", "forty-nine", "49", "forty nine", "49", "until ", "", "next ", "", "entire ", "")

// ParseDuration reads a row's name, or any length of time as the shortest row that covers it. Empty, or rounds, is the episode.
func ParseDuration(text string) (Duration, error) {
	text = spelledNumbers.Replace(strings.ToLower(strings.TrimSpace(text)))
	if text == "" || strings.Contains(text, "round") {
		return Durations[0], nil
	}
	if text == "permanent" || text == "forever" {
		return Duration{}, errTooLong
	}
	if span, err := table.ParseSpan(text); err == nil {
		if at := slices.IndexFunc(Durations, func(row Duration) bool { return row.Span >= span }); at >= 0 {
			return Durations[at], nil
		}
		return Duration{}, errTooLong
	}
	return names.Pick("duration", text, Durations, DurationNames())
}

// A Range is a row of the table on p. 85.
type Range struct {
	Name string
	Cost int
}

// Ranges are the rows, shortest first.
var Ranges = []Range{
	{"touch", 0}, {"short bow", 0}, {"long bow", 3}, {"vision", 6},
	{"day's march", 10}, {"week's march", 15}, {"month's march", 21}, {"season's march", 28},
}

func RangeNames() []string { return prose.Each(Ranges, func(row Range) string { return row.Name }) }

var rangeWords = strings.NewReplacer(
	"seven days", "week's", "7 days", "week's", "self", "touch", "20 paces", "short bow", "sight", "vision",
	"600 miles", "month's march")

// ParseRange reads a row's name. Empty is the longest that is free.
func ParseRange(text string) (Range, error) {
	text = strings.TrimPrefix(rangeWords.Replace(strings.ToLower(strings.TrimSpace(text))), "a ")
	if text == "" {
		return Ranges[1], nil
	}
	return names.Pick("range", text, Ranges, RangeNames())
}

// Aging words how little a spell that lasts until some moment lets its bearer age: by the next shorter row (p. 88).
func Aging(until table.Expiry, now table.GameTime) string {
	// A ceremony puts the end off by its hours.
	at := slices.IndexFunc(Durations, func(row Duration) bool {
		late := until.Time - now - row.Span
		return row.Span > 0 && late >= 0 && late <= longestCeremony
	})
	switch {
	case at < 0:
		return "next to nothing while it lasts"
	case Durations[at-1].Span == 0:
		return "only until the next sunrise in " + Durations[at].Span.Span()
	default:
		return Durations[at-1].Span.Span() + " in " + Durations[at].Span.Span()
	}
}
