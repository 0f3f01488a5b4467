// Package schedule says when a campaign's game sessions end.
//
// A local time that the clocks skip fires at the instant of the change, and
// one that they repeat fires the first time only.
package schedule

import (
	"strings"
	"time"

	"lawspeaker/rules/refusal"
)

const maxEvery = 52

// Schedule is a repeating series of session ends. It is stored as JSON.
type Schedule struct {
	Cron  string    `json:"cron"`  // five fields
	Zone  string    `json:"zone"`  // IANA name
	Every int       `json:"every"` // weeks, 1..52
	First time.Time `json:"first"` // the first end, in UTC
}

// New reads when, which is words ("Fridays 22:30") or five-field cron, as a
// schedule whose first end comes after now. Every error is a sentence for the
// GM; it may quote their text, which is not escaped.
func New(when, zone string, every int, now time.Time) (Schedule, error) {
	line, err := cronLine(when)
	if err != nil {
		return Schedule{}, err
	}
	if err = checkCron(line); err != nil {
		return Schedule{}, err
	}
	name, err := findZone(zone)
	if err != nil {
		return Schedule{}, err
	}
	if every < 1 || every > maxEvery {
		return Schedule{}, refusal.Newf(
			"The every option is a number of weeks from 1 to %d, not %d; use 2 for every other week.", maxEvery, every)
	}
	first := Schedule{Cron: line, Zone: name, Every: 1}.Next(now)
	if first.IsZero() {
		return Schedule{}, refusal.Newf(`The date in %s never comes, because the month has no such day; "0 22 28 2 *" is 22:00 on 28 February.`,
			quote(line))
	}
	return Schedule{Cron: line, Zone: name, Every: every, First: first}, nil
}

// Location is the schedule's time zone, or UTC if Zone names none.
func (s Schedule) Location() *time.Location {
	if location, ok := loadZone(s.Zone); ok {
		return location
	}
	return time.UTC
}

func cronLine(when string) (string, error) {
	fields := strings.Fields(strings.ToLower(when))
	text := strings.Join(fields, " ")
	switch {
	case text == "":
		return "", refusal.Newf("Say when sessions end, such as %s.", wordsExample)
	case strings.Contains(text, "tz="):
		return "", refusal.Newf("The time zone has its own option; give only the day and time here, such as %s.", wordsExample)
	case strings.HasPrefix(text, "@"):
		return "", refusal.Newf("Cron shortcuts like %s are not supported; try %s or %s.", quote(text), wordsExample, cronExample)
	case looksLikeCron(fields):
		return text, nil
	}
	return cronFromWords(text)
}
