package schedule

import (
	"slices"
	"strconv"
	"strings"

	"github.com/robfig/cron/v3"
)

const (
	minuteField = iota
	hourField
	dateField
	monthField
	weekdayField
	fieldCount
)

var cronParser = cron.NewParser(cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow)

// looksLikeCron also claims broken cron, so that the refusal talks about cron.
func looksLikeCron(fields []string) bool {
	if slices.ContainsFunc(fields, func(field string) bool { return strings.Contains(field, "*") }) {
		return true
	}
	if slices.ContainsFunc(fields, datePattern.MatchString) && len(fields) < fieldCount {
		return false
	}
	return len(fields) > dateField && strings.Trim(strings.Join(fields[:dateField+1], ""), "0123456789,-/?") == ""
}

// parseCron is the only way to the library's parser, which panics on some TZ=
// prefixes and accepts empty lists.
func parseCron(line string) (*cron.SpecSchedule, bool) {
	fields := strings.Fields(strings.ToLower(line))
	if len(fields) != fieldCount || slices.ContainsFunc(fields, isMalformed) {
		return nil, false
	}
	terms := strings.Split(fields[weekdayField], ",")
	for i, term := range terms {
		terms[i] = sundayAsZero(term)
	}
	fields[weekdayField] = strings.Join(terms, ",")
	parsed, err := cronParser.Parse(strings.Join(fields, " "))
	spec, ok := parsed.(*cron.SpecSchedule)
	return spec, ok && err == nil
}

func isMalformed(field string) bool {
	for term := range strings.SplitSeq(field, ",") {
		// The library would read "*-5" as "*".
		if term == "" || strings.HasPrefix(term, "*-") || strings.HasPrefix(term, "?-") {
			return true
		}
	}
	return strings.ContainsAny(field, "=@+")
}

// sundayAsZero rewrites a weekday term such as "7", "5-7" or "fri-sun" for the
// library, whose week stops at 6. It leaves faults for the library to find.
func sundayAsZero(term string) string {
	if term == "7" {
		return "0"
	}
	span, stepText, stepped := strings.Cut(term, "/")
	from, to, _ := strings.Cut(span, "-")
	if to != "7" && (to != "sun" || from == "sun" || from == "0") {
		return term
	}
	first, err := strconv.Atoi(from)
	if day, named := weekdayNamed(from); named {
		first, err = int(day), nil
	}
	step := 1
	if stepped {
		step, _ = strconv.Atoi(stepText)
	}
	if err != nil || first > daysPerWeek || step < 1 || step > daysPerWeek {
		return term
	}
	var days weekdays
	for day := first; day <= daysPerWeek; day += step {
		days |= 1 << (day % daysPerWeek)
	}
	return days.cronList()
}
