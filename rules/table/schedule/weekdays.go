package schedule

import (
	"strconv"
	"strings"
	"time"

	"lawspeaker/rules/prose"
)

// weekdays has a bit for each time.Weekday, as the cron library's field does.
type weekdays uint64

const (
	everyDay weekdays = 1<<daysPerWeek - 1
	weekend  weekdays = 1<<time.Saturday | 1<<time.Sunday

	shortestDayName = 3
)

// weekdayNamed knows "fri", "tues", "weds", "thurs", "friday" and "fridays".
func weekdayNamed(word string) (time.Weekday, bool) {
	stem := strings.TrimSuffix(word, "s")
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(stem) >= shortestDayName && strings.HasPrefix(strings.ToLower(day.String()), stem) {
			return day, true
		}
	}
	return 0, false
}

// weekdaySpan includes both ends and may run over the weekend.
func weekdaySpan(from, to time.Weekday) weekdays {
	days := weekdays(1) << to
	for day := from; day != to; day = (day + 1) % daysPerWeek {
		days |= 1 << day
	}
	return days
}

func (w weekdays) dayAfter() weekdays { return (w<<1 | w>>time.Saturday) & everyDay }

func (w weekdays) dayBefore() weekdays { return (w&everyDay>>1 | w<<time.Saturday) & everyDay }

// spell lists the days from Monday to Sunday.
func (w weekdays) spell(name func(time.Weekday) string) []string {
	var names []string
	for i := range time.Weekday(daysPerWeek) {
		if day := (time.Monday + i) % daysPerWeek; w&(1<<day) != 0 {
			names = append(names, name(day))
		}
	}
	return names
}

func (w weekdays) cronList() string {
	return strings.Join(w.spell(func(day time.Weekday) string { return strconv.Itoa(int(day)) }), ",")
}

func (w weekdays) String() string {
	if w == everyDay {
		return "Daily"
	}
	return prose.And(w.spell(func(day time.Weekday) string { return day.String() + "s" }))
}
