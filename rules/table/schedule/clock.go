package schedule

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"lawspeaker/rules/refusal"
)

const (
	noonHour       = 12
	endOfDayHour   = 24
	minutesPerHour = 60
	// firstEveningHour is the least that "in the evening" can mean after noon.
	firstEveningHour = 5
)

// The groups are the hour, what follows it, the minutes, and "a" or "p". Seconds are taken only if there are none.
var clockPattern = regexp.MustCompile(`^(\d{1,2})([:.h])?(\d\d)?(?::00)?(?: ?([ap])\.?m\.?)?$`)

// clock is a time of day, where 24:00 is the day's end.
type clock struct{ hour, minute int }

func (c clock) String() string { return fmt.Sprintf("%02d:%02d", c.hour, c.minute) }

// sinceMidnight is how long after its day's beginning a clock shows this time.
func (c clock) sinceMidnight() time.Duration {
	return time.Duration(c.hour*minutesPerHour+c.minute) * time.Minute
}

// until is how long it takes the clock to show another time next. It is zero for the same time.
func (c clock) until(later clock) time.Duration {
	return (later.sinceMidnight() - c.sinceMidnight() + oneDay) % oneDay
}

// withHalf is the time as a clock of twelve hours has it.
func (c clock) withHalf() string { return time.Time{}.Add(c.sinceMidnight()).Format("3:04pm") }

func clockOf(wall time.Time) clock { return clock{hour: wall.Hour(), minute: wall.Minute()} }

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

// A timeOfDay is the ways in which a time can be read. Unless it is sure, the GM is asked.
type timeOfDay struct {
	readings []clock
	sure     bool
}

func surely(c clock) timeOfDay { return timeOfDay{readings: []clock{c}, sure: true} }

func readClock(token string) (timeOfDay, error) {
	if named, ok := namedClock(token); ok {
		return surely(named), nil
	}
	parts := clockPattern.FindStringSubmatch(token)
	if parts == nil {
		return timeOfDay{}, notATime(token)
	}
	mark, minutes, half := parts[2], parts[3], parts[4]
	// The pattern lets only digits through, and absent minutes are zero.
	hour, _ := strconv.Atoi(parts[1])
	minute, _ := strconv.Atoi(minutes)
	read := clock{hour: hour, minute: minute}
	// Nobody who counts to twelve writes 09:30, 1030 or 10h30.
	countsTo24 := token[0] == '0' || mark == "h" || (mark == "" && len(token) == len("1030"))
	switch {
	case !read.exists(half):
		return timeOfDay{}, notATime(token)
	case half == "a":
		read.hour %= noonHour
	case half == "p":
		read.hour = hour%noonHour + noonHour
	case hour < noonHour && !countsTo24:
		return timeOfDay{readings: []clock{read, {hour: hour + noonHour, minute: minute}}}, nil
	}
	return timeOfDay{readings: []clock{read}, sure: mark+minutes+half != ""}, nil
}

func (c clock) exists(half string) bool {
	if c.hour == endOfDayHour {
		return c.minute == 0 && half == ""
	}
	return c.minute < minutesPerHour && c.hour < endOfDayHour && (half != "a" || c.hour <= noonHour) && (half != "p" || c.hour > 0)
}

func notATime(token string) error {
	return refusal.Newf(`%s is not a time of day; write it like "22:30" or "10:30pm".`, quote(token))
}

// A dayPart is a word such as "evening", which tells which half of the day a time is in.
type dayPart int

const (
	anyTime dayPart = iota
	morning
	afternoon
	evening
)

var dayParts = map[string]dayPart{
	"morning": morning, "mornings": morning, "afternoon": afternoon, "afternoons": afternoon,
	"evening": evening, "evenings": evening, "night": evening, "nights": evening, "nightly": evening, "tonight": evening,
}

// settle spells out the half of the day that a time is in.
func (p dayPart) settle(token string) (string, error) {
	read, err := readClock(token)
	if err != nil || p == anyTime {
		return token, err
	}
	early, late := read.readings[0], read.readings[len(read.readings)-1]
	switch {
	case p == evening && early.hour < noonHour && late.hour < noonHour+firstEveningHour:
		return "", refusal.Newf(`%s reads as morning, not evening or night; write "fri 10:30pm", or "sat 1am" for late on Friday night.`,
			quote(token))
	case early == late:
		return token, nil
	case p == morning:
		return early.withHalf(), nil
	default:
		return late.withHalf(), nil
	}
}
