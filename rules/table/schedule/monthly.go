package schedule

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/dustin/go-humanize"

	"lawspeaker/rules/refusal"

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

// monthly is the token for all ways of saying "of the month".
const monthly = "monthly"

var (
	monthPattern    = regexp.MustCompile(`\b(?:(?:(?:of|in) )?(?:the|each|every) month|of month|once a month)\b`)
	numberedPattern = regexp.MustCompile(`^([1-9]|[12]\d|3[01])(?:st|nd|rd|th)$`)
)

// dayOfMonth reads "15th", and is 0 for any other token.
func dayOfMonth(token string) (day int) {
	if parts := numberedPattern.FindStringSubmatch(token); parts != nil {
		// The pattern lets only digits through.
		day, _ = strconv.Atoi(parts[1])
	}
	return day
}

// ordinalNamed reads "second" or "2nd", and is empty for any other token.
func ordinalNamed(token string) Ordinal {
	if day := dayOfMonth(token); day > 0 && day < len(ordinals) {
		return ordinals[day-1]
	}
	if slices.Contains(ordinals, Ordinal(token)) {
		return Ordinal(token)
	}
	return ""
}

// daysOfMonth reads "1st and 15th of the month".
func daysOfMonth(tokens []string) (read days, err error) {
	for _, token := range tokens {
		day := cmp.Or(dayOfMonth(token), slices.Index(ordinals[:len(ordinals)-1], Ordinal(token))+1)
		if day > 0 {
			read.ofMonth = append(read.ofMonth, day)
		} else if token != monthly && token != "every" {
			read.ofMonth = nil
			break
		}
	}
	if len(read.ofMonth) == 0 {
		return days{}, refusal.Newf(`Say which day of the month, as in %s or "15th of each month 22:00".`, monthlyExample)
	}
	return read, nil
}

// weekdaysOfMonth reads "first and last Friday". It asks about "every second Friday", which can be a fortnight,
// and about "Friday the 2nd", which can be a date.
func (w *Words) weekdaysOfMonth(tokens []string) (days, error) {
	read := days{weekdays: weekdaysIn(tokens)}
	for _, each := range ordinals {
		if slices.ContainsFunc(tokens, func(token string) bool { return ordinalNamed(token) == each }) {
			read.ordinals = append(read.ordinals, each)
		}
	}
	at := slices.IndexFunc(tokens, isWeekday)
	isStray := func(token string) bool {
		return ordinalNamed(token) == "" && (dayOfMonth(token) > 0 || namesDate(token))
	}
	switch {
	case read.weekdays.count() > 1:
		return days{}, refusal.Newf(`Name one weekday, as in %s; %s has several.`, monthlyExample, quote(w.Days))
	case slices.ContainsFunc(tokens, isStray):
		return days{}, refusal.Newf(`Say which one of the month, from first to fourth or last, as in %s.`, monthlyExample)
	case len(read.ordinals) > 1 || slices.Contains(tokens, monthly):
		return read, nil
	}
	return read, w.checkMonthly(read.ordinals[0], tokens, at)
}

// checkMonthly takes the place of the weekday among the tokens.
func (w *Words) checkMonthly(which Ordinal, tokens []string, at int) error {
	day, _ := weekdayNamed(tokens[at])
	inMonth, other := fmt.Sprintf("The %s %s of each month", which, day), Reading{Words: *w}
	switch weeks := weekCounts[string(which)]; {
	case at == 0 && which != last:
		other.Days = humanize.Ordinal(slices.Index(ordinals, which) + 1)
		other.Label = "One session, on the " + other.Days
	case tokens[0] == "every" && weeks > 0:
		other.Days, other.Every = tokens[at], weeks
		other.Label = fmt.Sprintf("Every %d weeks", weeks)
	default:
		return nil
	}
	question := unclear("%s can be read in two ways. %s. %s.", quote(w.Days), other.Label, inMonth)
	question.Readings = []Reading{other}
	question.offer(inMonth, w, &w.Days, fmt.Sprintf("%s %s", which, tokens[at]))
	return question
}

// keepsDate reports whether Ordinals allow a date.
func (s Schedule) keepsDate(wall time.Time) bool {
	if s.Overnight {
		wall = wall.Add(-oneDay)
	}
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
