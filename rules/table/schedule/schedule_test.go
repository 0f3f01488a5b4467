package schedule_test

import (
	"encoding/json"
	"testing"
)

func TestReadings(t *testing.T) {
	for want, inputs := range map[string][]string{
		"Fridays 22:30": {
			"Fridays 22:30", "fri 10:30pm", "Friday, 22.30", "10:30 pm fri", " FRI\t10:30 P.M. ", "fri 2230",
			"fri 22h30", "Friday's @ 22:30", "Friday - 22:30", "Friday: 22:30", "friday nights at 10:30pm", "fri 22:30pm",
			"every week on friday at 22:30", "30 22 * * 5", "30 22 ? * FRI",
		},
		"Fridays 22:00":                        {"every friday at 10pm", "fri 22h", "fri10pm"},
		"Fridays 10:30":                        {"fri 10:30am"},
		"Fridays 12:00":                        {"fri noon", "fri 12 noon", "midday friday", "fri 12pm"},
		"Fridays 00:00":                        {"fri 12am", "fri 0:00"},
		"Saturdays 00:00":                      {"friday midnight", "fri 24:00", "friday night at 12 midnight"},
		"Mondays and Sundays 00:00":            {"weekends midnight"},
		"Tuesdays and Thursdays 21:00":         {"tue and thu 21:00", "thurs & tues 9pm", "0 21 * * 2,4"},
		"Mondays and Wednesdays 21:00":         {"mon/wed 9pm", "mon, weds 9 pm"},
		"Daily 23:00":                          {"daily 23:00", "every day at 11pm", "every night 11pm", "0 23 * * *", "0 23 * * 0-7"},
		"Daily 00:00":                          {"daily midnight"},
		"Sundays 19:00":                        {"sun 7pm", "0 19 * * 7", "0 19 * * 0", "0 19 * * 7-7", "0 19 * * sun-sun"},
		"Fridays, Saturdays and Sundays 19:00": {"fri-sun 7pm", "fri. to sun. 7pm", "0 19 * * 5-7", "0 19 * * fri-sun"},
		"Mondays, Thursdays and Sundays 19:00": {"0 19 * * 1-7/3"},
		"Tuesdays and Fridays 19:00":           {"0 19 * * 2-7/3"},
		"0 22 1 * *":                           {"0  22 1 * *"},
		"0 22 * 6 5":                           {"0 22 * 6 5"},
		"30 0,23 * * *":                        {"30 0,23 * * *"},
		"0 * * * *":                            {"0 * * * *"},
	} {
		for _, when := range inputs {
			if got := mustNew(t, when, "UTC", 1, newYear).String(); got != want+" (UTC)" {
				t.Errorf("%q reads as %q, want %q", when, got, want)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for cause, inputs := range map[string][]string{
		"Say when":                {"", " \t"},
		"am, pm or minutes":       {"fri 22"},
		"morning or the evening":  {"fri 10", "fri 10:30"},
		"already past":            {"2020-03-14 19:00"},
		"not a date":              {"30 February 8pm", "13/13 8pm"},
		"at the same time":        {"fri 8pm-8pm"},
		"two time zones":          {"fri 10pm EST", "fri 10pm Paris"},
		"every option says":       {"every other friday 9pm"},
		"first to fourth":         {"5th friday of the month 10pm"},
		"not a time":              {"fri 25:00", "fri 22:60", "fri 24:30", "fri 13am", "fri 0pm", "fri 10:5", "fri 123456"},
		"time of day is missing":  {"friday"},
		"day is missing":          {"22:30", "noon"},
		"more than one time":      {"fri 22:00 and sat 18:00", "fri 8pm 11pm"},
		"reads as morning":        {"friday night 1am", "friday night 1:00"},
		"every option":            {"0 22 * * 5/2"},
		`understand "fifth"`:      {"fifth friday 10pm"},
		"Name one weekday":        {"first fri and sat 10pm", "last daily 10pm"},
		"write 23:59":             {"15th of each month midnight"},
		`"first Friday 22:00"`:    {"0 22 * * 5#1", "0 22 1-7 * 5", "0 22 13 * fri", "0 22 */2 * 5"},
		`understand "except"`:     {"daily except sun 10pm"},
		"its own option":          {"TZ=UTC", "CRON_TZ=", "CRON_TZ=UTC\t0 22 * * 5"},
		"shortcuts":               {"@weekly", "@every 0s"},
		"five fields":             {"0 22 * *", "0 0 22 * * 5"},
		"the minute takes":        {"60 22 * * 5", ", * * * *", "*/0 * * * *"},
		"the hour takes":          {"0 24 * * 5", "0 *-5 * * 5"},
		"day of the month takes":  {"0 22 L * *", "0 22 32 1 1"},
		"for the month takes":     {"0 22 1 13 *"},
		"the weekday takes":       {"0 22 * * 8", "0 22 * * 5-7/0", "0 22 * * 8-7"},
		"never comes":             {"0 0 30 2 *", "0 0 31 4,6 *"},
		"less than an hour apart": {"* * * * *", "0,59 22 * * 5", "15,45 0,23 * * *"},
	} {
		for _, when := range inputs {
			wantRefusal(t, when, "UTC", 1, cause)
		}
	}
	for _, every := range []int{-1, 53} {
		wantRefusal(t, "fri 22:30", "UTC", every, "from 1 to 52")
	}
}

func TestStoredForm(t *testing.T) {
	s := mustNew(t, "fri 10:30pm", "london", 2, newYear)
	if got, want := s.String(), "Fridays 22:30 (Europe/London), every 2 weeks"; got != want {
		t.Errorf("String() = %q, want %q", got, want)
	}
	const want = `{"cron":"30 22 * * 5","zone":"Europe/London","every":2,"first":"2027-01-01T22:30:00Z"}`
	if got, err := json.Marshal(s); err != nil || string(got) != want {
		t.Errorf("stored as %s, %v; want %s", got, err, want)
	}
}
