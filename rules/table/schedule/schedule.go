// Package schedule says when a campaign's game sessions start and end, and reads that from the GM's words.
// Its errors are sentences for the GM. They may quote their text, which is not escaped.
//
// A local time that the clocks skip fires at the instant of the change, and
// one that they repeat fires the first time only.
package schedule

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"time"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

const maxEvery = 52

// Schedule is a repeating series of session ends. It is stored as JSON.
type Schedule struct {
	Cron  string    `json:"cron"`  // five fields
	Zone  string    `json:"zone"`  // IANA name
	Every int       `json:"every"` // weeks, 1..52
	First time.Time `json:"first"` // the first end, in UTC
	// Ordinals, if there are any, keep only those of each month's weekdays.
	Ordinals []Ordinal `json:"ordinals,omitempty"`
	// Overnight means that Ordinals count the day before each end, as for "first Friday 8pm-1am".
	Overnight bool `json:"overnight,omitempty"`
	// Starts is the local time of day at which sessions start, such as 19:00, if they have a start.
	Starts string `json:"starts,omitempty"`
	// Date is the local date of the only end, if there is just one session.
	Date string `json:"date,omitempty"`
}

func checkEvery(every int) error {
	if every < 1 || every > maxEvery {
		return refusal.Newf("The every option is a number of weeks from 1 to %d, not %d; use 2 for every other week.", maxEvery, every)
	}
	return nil
}

// Location is the schedule's time zone, or UTC if Zone names none.
func (s Schedule) Location() *time.Location {
	if location, ok := loadZone(s.Zone); ok {
		return location
	}
	return time.UTC
}

// String is the reading echoed to the GM, such as
// "Fridays 22:30 (Europe/London), every 2 weeks". It shows the cron text where
// words do not fit.
func (s Schedule) String() string {
	if s.Date != "" {
		return fmt.Sprintf("once, on %s (%s)", s.First.In(s.Location()).Format(dateLabel+" 15:04"), s.Zone)
	}
	text := fmt.Sprintf("%s (%s)", describeCron(s.Cron), s.Zone)
	if len(s.Ordinals) > 0 {
		which := prose.Each(s.Ordinals, func(each Ordinal) string { return string(each) })
		if spec, parsed := parseCron(s.Cron); parsed && s.Overnight {
			text = fmt.Sprintf("%s, at %s on the next day (%s)", weekdays(spec.Dow).dayBefore(), endOf(s.Cron), s.Zone)
		}
		text = fmt.Sprintf("on the %s of each month's %s", prose.And(which), text)
	}
	if s.Every > 1 {
		text += fmt.Sprintf(", every %d weeks", s.Every)
	}
	return text
}

func describeCron(line string) string {
	end, fields := endOf(line), strings.Fields(line)
	if end == nil || !isWildcard(fields[dateField]) || !isWildcard(fields[monthField]) {
		return line
	}
	spec, _ := parseCron(line)
	return fmt.Sprintf("%s %s", weekdays(spec.Dow)&everyDay, end)
}

// endOf is the time of day of a line of cron, or nil if it has several.
func endOf(line string) *clock {
	spec, ok := parseCron(line)
	if !ok || bits.OnesCount64(spec.Hour) != 1 || bits.OnesCount64(spec.Minute) != 1 {
		return nil
	}
	return &clock{hour: bits.TrailingZeros64(spec.Hour), minute: bits.TrailingZeros64(spec.Minute)}
}

func isWildcard(field string) bool { return field == "*" || field == "?" }

const (
	wordsExample   = `"Fridays 22:30"`
	monthlyExample = `"first Friday 22:00"`
	cronExample    = `"30 22 * * 5"`
	zoneExample    = `"Europe/London" or "America/New_York"`

	maxQuotedRunes = 40
)

var errFortnight = refusal.Newf("To skip weeks, give just the day and time, such as %s, and set the every option: 2 is every other week.",
	wordsExample)

// quote clips the GM's text so that a refusal always fits in a message.
func quote(text string) string {
	if runes := []rune(text); len(runes) > maxQuotedRunes {
		text = string(runes[:maxQuotedRunes]) + "…"
	}
	return strconv.Quote(text)
}
