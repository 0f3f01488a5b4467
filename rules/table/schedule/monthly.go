package schedule

import (
	"regexp"
	"slices"
	"strings"
	"time"
)

// An Ordinal picks one of a month's Fridays, or of its other weekdays.
type Ordinal string

const last Ordinal = "last"

// ordinals are in the order of the month.
var ordinals = []Ordinal{"first", "second", "third", "fourth", last}

const ordinalWord = `(?:first|second|third|fourth|last)`

var (
	ordinalSpellings = strings.NewReplacer("1st", "first", "2nd", "second", "3rd", "third", "4th", "fourth")
	ordinalsPattern  = regexp.MustCompile(`\b(?:the )?` + ordinalWord + `(?:(?:,? and|,| &)? (?:the )?` + ordinalWord + `)*\b`)
	monthPattern     = regexp.MustCompile(`\b(?:(?:(?:of|in) )?(?:the|each|every) month|of month|monthly)\b`)
)

// cutOrdinals takes "first" and "of the month" out of "first friday of the month 22:00".
func cutOrdinals(text string) (rest string, which []Ordinal) {
	spelled := ordinalSpellings.Replace(text)
	said := ordinalsPattern.FindString(spelled)
	// "Every second Friday" means a fortnight, unless it speaks of the month.
	if said == "" || (fortnightPattern.MatchString(text) && !monthPattern.MatchString(text)) {
		return text, nil
	}
	for _, each := range ordinals {
		if strings.Contains(said, string(each)) {
			which = append(which, each)
		}
	}
	return monthPattern.ReplaceAllString(strings.Replace(spelled, said, "", 1), ""), which
}

// keepsDate reports whether Ordinals allow a date.
func (s Schedule) keepsDate(wall time.Time) bool {
	isLast := wall.AddDate(0, 0, daysPerWeek).Month() != wall.Month()
	return len(s.Ordinals) == 0 ||
		slices.Contains(s.Ordinals, ordinals[(wall.Day()-1)/daysPerWeek]) ||
		(isLast && slices.Contains(s.Ordinals, last))
}

// isWeekly reports whether the schedule goes by weekdays alone.
func (s Schedule) isWeekly() bool {
	fields := strings.Fields(s.Cron)
	return len(s.Ordinals) == 0 && len(fields) == fieldCount && isWildcard(fields[dateField])
}
