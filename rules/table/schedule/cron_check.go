package schedule

import (
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/refusal"
)

var fieldRules = [fieldCount]struct{ name, values string }{
	minuteField:  {"minute", "0 to 59"},
	hourField:    {"hour", "0 to 23"},
	dateField:    {"day of the month", "1 to 31"},
	monthField:   {"month", "1 to 12 or jan to dec"},
	weekdayField: {"weekday", "0 to 7 or sun to sat"},
}

// wildcardBit is how the library marks a field that it does not restrict.
const wildcardBit = 1 << 63

// "5/2" looks like every other Friday, but the library reads it as every Friday.
var steppedWeekday = regexp.MustCompile(`(^|,)\w+/`)

// checkCron explains why a line cannot serve as a schedule.
func checkCron(line string) error {
	fields := strings.Fields(line)
	if len(fields) != fieldCount {
		return refusal.Newf(
			"Cron needs five fields (minute, hour, day of the month, month, weekday), not %d; %s is Fridays 22:30.",
			len(fields), cronExample)
	}
	if steppedWeekday.MatchString(fields[weekdayField]) {
		return errFortnight
	}
	if strings.Contains(fields[weekdayField], "#") {
		return refusal.Newf("For one weekday of each month, use words, such as %s.", monthlyExample)
	}
	spec, ok := parseCron(line)
	if !ok {
		bad := firstBadField(fields)
		return refusal.Newf("The cron field for the %s takes %s, not %s; %s is Fridays 22:30.",
			fieldRules[bad].name, fieldRules[bad].values, quote(fields[bad]), cronExample)
	}
	if (spec.Dom|spec.Dow)&wildcardBit == 0 {
		return refusal.Newf("Cron would end a session on each of those days of the month, and on each of those weekdays too. "+
			"For one weekday of each month, write %s; otherwise put * in one of the two fields.", monthlyExample)
	}
	// Two minutes share an hour. With only one, all ends are whole hours apart,
	// across midnight too.
	if bits.OnesCount64(spec.Minute) > 1 {
		return refusal.Newf("Sessions would end less than an hour apart; give one minute in the first field, as in %s.", cronExample)
	}
	return nil
}

// firstBadField tries each field alone, since the library's errors name none.
func firstBadField(fields []string) int {
	for i := range weekdayField {
		alone := slices.Repeat([]string{"*"}, fieldCount)
		alone[i] = fields[i]
		if _, ok := parseCron(strings.Join(alone, " ")); !ok {
			return i
		}
	}
	return weekdayField
}
