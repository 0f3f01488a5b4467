package table

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

// GameTime is minutes in the game's world: a span, or a moment counted from sunrise on the campaign's first day.
type GameTime int64

// The calendar has four seasons of three months of four weeks.
const (
	Minute GameTime = 1
	Hour            = 60 * Minute
	Day             = 24 * Hour
	Week            = 7 * Day
	Month           = 4 * Week
	Season          = 3 * Month
	Year            = 4 * Season

	sunrise     = 6 * Hour
	LongestSpan = 100 * Year
)

var timeUnits = []struct {
	name string
	span GameTime
}{{"year", Year}, {"season", Season}, {"month", Month}, {"week", Week}, {"day", Day}, {"hour", Hour}, {"minute", Minute}}

// DayNumber counts days from 1. Each begins at sunrise, when daily limits lift.
func (t GameTime) DayNumber() int { return int(t/Day) + 1 }

// IsAfternoon is true from noon until midnight.
func (t GameTime) IsAfternoon() bool { return (t+sunrise)%Day >= Day/2 }

func (t GameTime) NextMonth() GameTime { return (t/Month + 1) * Month }

func (t GameTime) NextSunrise() GameTime { return (t/Day + 1) * Day }

// String words a moment: "day 3, 14:30".
func (t GameTime) String() string {
	clock := (t + sunrise) % Day
	return fmt.Sprintf("day %d, %02d:%02d", t.DayNumber(), clock/Hour, clock%Hour)
}

// Span words a length of time: "1 week 2 days".
func (t GameTime) Span() string {
	var parts []string
	for _, unit := range timeUnits {
		if count := t / unit.span; count > 0 {
			parts = append(parts, prose.Count(int(count), unit.name))
		}
		t %= unit.span
	}
	return cmp.Or(strings.Join(parts, " "), "no time")
}

var spanTerm = regexp.MustCompile(`^(?:(\d{1,6})\s*|an?\s+|one\s+)?([a-z]+)[\s,]*(?:and\s+)?`)

// ParseSpan reads a length of time such as "3 days", "a week" or "1d 6h".
func ParseSpan(text string) (span GameTime, err error) {
	rest := strings.TrimLeft(strings.ToLower(strings.TrimSpace(text)), "+ ")
	for rest != "" && span <= LongestSpan {
		term := spanTerm.FindStringSubmatch(rest)
		if term == nil || unitNamed(term[2]) == 0 {
			return 0, refusal.Newf("\"%.40s\" is not a length of time such as 8 hours, 3 days or 1 week.", text)
		}
		count, missing := strconv.Atoi(term[1])
		if missing != nil {
			count = 1
		}
		span, rest = span+GameTime(count)*unitNamed(term[2]), rest[len(term[0]):]
	}
	if span == 0 || span > LongestSpan {
		return 0, refusal.Newf("A length of time must be from a minute to %s.", LongestSpan.Span())
	}
	return span, nil
}

// unitNamed returns 0 for a word that starts no unit's name, or several.
func unitNamed(word string) (span GameTime) {
	if len(word) > 2 {
		word = strings.TrimSuffix(word, "s")
	}
	for _, unit := range timeUnits {
		if strings.HasPrefix(unit.name, word) || word == unit.name[:1]+unit.name[len(unit.name)-1:] {
			if span != 0 {
				return 0
			}
			span = unit.span
		}
	}
	return span
}

// A Calendar is where a campaign stands in its world.
type Calendar struct {
	Now GameTime `json:"now"`
}
