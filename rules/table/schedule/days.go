package schedule

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"time"

	"lawspeaker/rules/refusal"
)

// through stands between the ends of a range of weekdays.
const through = "-"

var dayGroups = map[string]weekdays{
	"daily": everyDay, "everyday": everyDay, "nightly": everyDay,
	"weekday": everyDay &^ weekend, "weekdays": everyDay &^ weekend,
	"weekend": weekend, "weekends": weekend,
}

func isWeekday(token string) bool {
	_, named := weekdayNamed(token)
	return named
}

func isDayWord(token string) bool {
	return isWeekday(token) || dayGroups[token] != 0 || token == monthly || ordinalNamed(token) != "" || dayOfMonth(token) > 0 ||
		namesDate(token)
}

// days are the days on which sessions end: some weekdays, some of those in each month, some days of each month, or one date.
type days struct {
	weekdays weekdays
	ordinals []Ordinal
	ofMonth  []int
	date     time.Time
}

// days reads Days. Today is the local date.
func (w *Words) days(today time.Time) (days, error) {
	tokens := tokenPattern.FindAllString(w.Days, -1)
	read := days{weekdays: weekdaysIn(tokens)}
	isNumbered := func(token string) bool { return dayOfMonth(token) > 0 }
	isOrdinal := func(token string) bool { return ordinalNamed(token) != "" }
	switch {
	case len(tokens) == 0:
		return days{}, refusal.Newf(`The day is missing; try %s or "daily 23:00".`, wordsExample)
	case read.weekdays == 0 && slices.Contains(tokens, monthly):
		return daysOfMonth(tokens)
	case read.weekdays != 0 && slices.ContainsFunc(tokens, isOrdinal):
		return w.weekdaysOfMonth(tokens)
	case slices.Contains(tokens, monthly):
		return days{}, refusal.Newf(`Say which one of the month, from first to fourth or last, as in %s.`, monthlyExample)
	case read.weekdays == 0 || slices.ContainsFunc(tokens, namesDate) || slices.ContainsFunc(tokens, isNumbered):
		date, err := w.date(&w.Days, today, today)
		return days{date: date}, err
	default:
		return read, nil
	}
}

func weekdaysIn(tokens []string) (found weekdays) {
	for at, token := range tokens {
		found |= dayGroups[token]
		if day, named := weekdayNamed(token); named {
			found |= 1 << day
		}
		if token == through && at > 0 && at+1 < len(tokens) {
			from, _ := weekdayNamed(tokens[at-1])
			to, _ := weekdayNamed(tokens[at+1])
			found |= weekdaySpan(from, to)
		}
	}
	return found
}

// cron is the line for sessions that end on these days at a time. With nextDay they end on the day after each.
func (d days) cron(end clock, nextDay bool) (string, error) {
	if nextDay && len(d.ofMonth) > 0 {
		return "", refusal.Newf("That ends on the next day, which may be in another month; write 23:59.")
	}
	if nextDay {
		d.weekdays = d.weekdays.dayAfter()
	}
	dates, week := "*", "*"
	if d.weekdays != everyDay && d.weekdays != 0 {
		week = d.weekdays.cronList()
	}
	if len(d.ofMonth) > 0 {
		var numbers []string
		for _, day := range d.ofMonth {
			numbers = append(numbers, strconv.Itoa(day))
		}
		dates = strings.Join(numbers, ",")
	}
	return fmt.Sprintf("%d %d %s * %s", end.minute, end.hour%endOfDayHour, dates, week), nil
}

func (w weekdays) count() int { return bits.OnesCount64(uint64(w)) }
