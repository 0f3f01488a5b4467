package schedule

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

const (
	monthWords = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|` +
		`nov(?:ember)?|dec(?:ember)?)\b\.?`
	dayWords  = `\d\d?(?:st|nd|rd|th)?`
	yearWords = `(?:,? 20\d\d\b)?`
	dateWords = `\d{4}[-/]\d\d?[-/]\d\d?|\d\d?/\d\d?(?:/\d{2,4})?|\d\d?\.\d\d?\.\d{2,4}|\d\d?-\d\d?-\d{4}|` +
		dayWords + `\.? ?(?:of )?` + monthWords + yearWords + `|` + monthWords + ` (?:the )?` + dayWords + `\b` + yearWords

	// maxYearsAhead is how far off a date may be.
	maxYearsAhead = 100
	// leapYears is the longest wait for a 29 February.
	leapYears = 8
	dateLabel = "Monday 2 January 2006"
)

var (
	datePattern = regexp.MustCompile(`^(?:` + dateWords + `)$`)
	// dateParts leaves out what a date can do without, such as "th" and "of", and cuts a month's name to three letters.
	dateParts = regexp.MustCompile(`\d+|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec`)

	// dateLayouts are tried on a date's parts. Where two fit, the GM is asked.
	dateLayouts   = []string{"2006 1 2", "2 1 2006", "1 2 2006", "2 1 06", "1 2 06", "2 Jan 2006", "Jan 2 2006"}
	daysFromToday = map[string]int{"today": 0, "tonight": 0, "tomorrow": 1}
)

func namesDate(token string) bool {
	_, relative := daysFromToday[token]
	return relative || slices.Contains([]string{"next", "next_week", "this", "coming"}, token) || datePattern.MatchString(token)
}

// date reads one part of the words as a local date. A weekday alone is the one nearest to near that is not past.
func (w *Words) date(part *string, today, near time.Time) (time.Time, error) {
	tokens := tokenPattern.FindAllString(*part, -1)
	readings, sure := dateReadings(tokens, today, near)
	readings = slices.CompactFunc(readings, time.Time.Equal)
	switch {
	case len(readings) == 0:
		return time.Time{}, refusal.Newf(`%s is not a date; write it like 2027-03-19, "19 March" or "next Friday".`, quote(*part))
	case readings[0].After(today.AddDate(maxYearsAhead, 0, 0)):
		return time.Time{}, refusal.Newf("%s is more than %d years away.", quote(*part), maxYearsAhead)
	case len(readings) == 1 && sure:
		return readings[0], nil
	}
	label := func(date time.Time) string { return date.Format(dateLabel) }
	question := unclear("%s could be %s.", quote(*part), strings.Join(prose.Each(readings, label), " or "))
	for _, date := range readings {
		question.offer(label(date), w, part, date.Format(time.DateOnly))
	}
	return time.Time{}, question
}

// dateReadings are not sure if the weekday that is named is not the date's.
func dateReadings(tokens []string, today, near time.Time) (readings []time.Time, sure bool) {
	var named []time.Weekday
	var dates []string
	for _, token := range tokens {
		day, isDay := weekdayNamed(token)
		switch {
		case isDay:
			named = append(named, day)
		case token != "coming" && !slices.Contains(fillers, token):
			dates = append(dates, token)
		}
	}
	if len(named) > 1 || len(dates) > 1 {
		return nil, false
	}
	date := strings.Join(dates, "")
	readings = datesMeant(date, today)
	if len(named) == 0 {
		return readings, true
	}
	if len(readings) == 0 {
		return weekdaysMeant(named[0], date, today, near), true
	}
	fitting := slices.DeleteFunc(slices.Clone(readings), func(date time.Time) bool { return date.Weekday() != named[0] })
	if len(fitting) > 0 {
		return fitting, true
	}
	return append(readings, nearest(named[0], readings[0])), false
}

// datesMeant takes a date without a year, or without a month, as the next such.
func datesMeant(token string, today time.Time) (readings []time.Time) {
	if days, relative := daysFromToday[token]; relative {
		return []time.Time{today.AddDate(0, 0, days)}
	}
	if day := dayOfMonth(token); day > 0 {
		for today.Day() != day {
			today = today.Add(oneDay)
		}
		return []time.Time{today}
	}
	if !datePattern.MatchString(token) {
		return nil
	}
	parts := dateParts.FindAllString(token, -1)
	for _, layout := range dateLayouts {
		if date, fits := parseDate(layout, parts, today); fits {
			readings = append(readings, date)
		}
	}
	return readings
}

func parseDate(layout string, parts []string, today time.Time) (time.Time, bool) {
	text := strings.Join(parts, " ")
	if len(parts) > 2 {
		date, err := time.Parse(layout, text)
		return date, err == nil
	}
	for year := range leapYears + 1 {
		if date, err := time.Parse(layout, fmt.Sprint(text, " ", today.Year()+year)); err == nil && !date.Before(today) {
			return date, true
		}
	}
	return time.Time{}, false
}

// weekdaysMeant has two readings for "next Friday" while this week's is still to come, since people use it both ways.
func weekdaysMeant(day time.Weekday, word string, today, near time.Time) []time.Time {
	coming := today.AddDate(0, 0, int(day+daysPerWeek-today.Weekday())%daysPerWeek)
	inThisWeek := sinceMonday(day) >= sinceMonday(today.Weekday())
	following := coming.AddDate(0, 0, daysPerWeek)
	switch {
	case word == "" && nearest(day, near).After(coming):
		return []time.Time{nearest(day, near)}
	case word == "" || word == "this":
		return []time.Time{coming}
	case word != "next" && word != "next_week":
		return nil
	case !inThisWeek:
		return []time.Time{coming}
	case word == "next_week" || coming.Equal(today):
		return []time.Time{following}
	default:
		return []time.Time{coming, following}
	}
}

func sinceMonday(day time.Weekday) int { return int(day+daysPerWeek-time.Monday) % daysPerWeek }

// nearest is the weekday within three days of a date.
func nearest(day time.Weekday, date time.Time) time.Time {
	const reach = daysPerWeek / 2
	return date.AddDate(0, 0, int(day+daysPerWeek+reach-date.Weekday())%daysPerWeek-reach)
}
