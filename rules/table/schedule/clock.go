package schedule

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"lawspeaker/rules/refusal"
)

const (
	noonHour       = 12
	endOfDayHour   = 24
	minutesPerHour = 60
)

// The groups are the hour, an "h" as in "22h30", the minutes, and "a" or "p".
var clockPattern = regexp.MustCompile(`^(\d{1,2})(?:[:.]|(h))?(\d\d)?(?: ?([ap])\.?m)?$`)

// clock is a time of day, where 24:00 is the day's end.
type clock struct{ hour, minute int }

func (c clock) String() string { return fmt.Sprintf("%02d:%02d", c.hour, c.minute) }

func isClock(token string) bool {
	_, named := namedClock(token)
	return named || (token[0] >= '0' && token[0] <= '9')
}

func namedClock(token string) (clock, bool) {
	switch strings.TrimLeft(token, "12:0 ") {
	case "noon", "midday":
		return clock{hour: noonHour}, true
	case "midnight":
		return clock{hour: endOfDayHour}, true
	}
	return clock{}, false
}

func readClock(token string) (clock, error) {
	if named, ok := namedClock(token); ok {
		return named, nil
	}
	notATime := refusal.Newf(`%s is not a time of day; write it like "22:30" or "10:30pm".`, quote(token))
	parts := clockPattern.FindStringSubmatch(token)
	if parts == nil {
		return clock{}, notATime
	}
	hourMark, minutes, half := parts[2], parts[3], parts[4]
	// The pattern lets only digits through, and absent minutes are zero.
	hour, _ := strconv.Atoi(parts[1])
	minute, _ := strconv.Atoi(minutes)
	switch {
	case minute >= minutesPerHour, hour > endOfDayHour, hour == endOfDayHour && (minute > 0 || half != ""),
		half == "a" && hour > noonHour, half == "p" && hour == 0:
		return clock{}, notATime
	case hourMark == "" && minutes == "" && half == "":
		return clock{}, refusal.Newf(`%s is ambiguous without am, pm or minutes; write it like "10pm" or "22:00".`, quote(token))
	case half == "a":
		hour %= noonHour
	case half == "p":
		hour = hour%noonHour + noonHour
	}
	return clock{hour, minute}, nil
}
