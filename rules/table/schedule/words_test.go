package schedule_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"lawspeaker/rules/table/schedule"
)

// tuesday is 9 March 2027, at noon.
var tuesday = time.Date(2027, time.March, 9, 12, 0, 0, 0, time.UTC)

// firstThree gives the start, if any, and end of a schedule's next sessions, in UTC.
func firstThree(s schedule.Schedule, after time.Time) string {
	var sessions []string
	for end := s.Next(after); !end.IsZero() && len(sessions) < 3; end = s.Next(end) {
		sessions = append(sessions, describe(s.SpanOf(end)))
	}
	return strings.Join(sessions, ", ")
}

func describe(session schedule.Span) string {
	const layout = "Jan 2 15:04"
	if session.Start.IsZero() {
		return session.End.Format(layout)
	}
	return session.Start.Format(layout) + "-" + session.End.Format("15:04")
}

func TestTimesAsPeopleWriteThem(t *testing.T) {
	for want, inputs := range map[string][]string{
		"Mar 14 19:00, Mar 28 19:00, Apr 11 19:00": {
			"every other Sunday 7pm", "alternate Sundays at 7pm", "fortnightly on Sunday 19:00", "biweekly sun 7pm",
			"Sundays 7pm every 2 weeks", "every two weeks on Sunday evening at 7", "every other week, Sunday, 7 o'clock in the evening",
		},
		"Mar 21 19:00, Apr 4 19:00, Apr 18 19:00": {
			"every other Sunday 7pm starting 21 March", "alternating sundays 7pm from Sunday, March 21st",
		},
		"Mar 12 21:00, Apr 2 21:00, Apr 23 21:00": {"every 3 weeks on Friday 9pm", "every third week fri 21:00"},
		"Mar 16 20:00, Apr 20 20:00, May 18 20:00": {
			"every 3rd Tuesday of the month 8pm", "third Tuesday 8pm", "the 3rd tue of each month at 20:00",
			"monthly on the third Tuesday 8pm",
		},
		"Mar 12 20:00, Mar 26 20:00, Apr 9 20:00":  {"every 2nd and 4th Friday 8pm"},
		"Mar 15 20:00, Apr 15 20:00, May 15 20:00": {"15th of every month 8pm", "monthly on the 15th at 8pm"},
		"Mar 12 22:30, Mar 19 22:30, Mar 26 22:30": {"Fridays 22:30:00", "friday evening 10:30", "Fridays 22:30 UTC"},
		"Mar 12 10:30, Mar 19 10:30, Mar 26 10:30": {"friday mornings 10:30", "fri 1030", "fri 10h30"},
		"Mar 12 09:30, Mar 19 09:30, Mar 26 09:30": {"fri 09:30"},
		"Jun 12 22:00": {
			"2027-06-12 22:00", "2027-06-12T22:00:00Z", "12 June 10pm", "June 12th, 2027 at 22:00", "10pm on the 12th of June",
			"sat 12/6 22:00", "2027/06/12 22.00", "Saturday 12.06.2027 22:00",
		},
		"Mar 16 20:00": {"next Tuesday 8pm", "Tuesday next week 8pm", "16/3 8pm", "3/16/27 8pm", "the 16th 8pm", "tue 16th 8pm"},
		"Mar 13 22:00": {"Saturday 13 March 22:00", "this Saturday 10pm", "sat, mar 13 10 p.m.", "this coming saturday 22:00"},
		"Mar 9 22:00":  {"tonight at 10", "today 22:00"},
		"Mar 11 00:00": {"tomorrow midnight"},
		"Mar 12 20:00-23:00, Mar 19 20:00-23:00, Mar 26 20:00-23:00": {
			"fri 8-11pm", "Fridays from 8pm to 11", "fri 20-23", "fri 20.00-23.00",
			"fridays starts at 8pm ends at 11pm", "friday nights 8 till 11",
		},
		"Mar 12 20:00-01:00, Mar 19 20:00-01:00, Mar 26 20:00-01:00": {"Fridays 8pm-1am", "friday night 8-1"},
		"Mar 26 20:00-01:00, Apr 30 20:00-01:00, May 28 20:00-01:00": {"last Friday 8pm-1am"},
		"Mar 13 19:00-00:00": {"13 March 7pm until midnight"},
	} {
		for _, when := range inputs {
			if got := firstThree(mustNew(t, when, "UTC", 0, tuesday), tuesday); got != want {
				t.Errorf("%q gives %s, want %s", when, got, want)
			}
		}
	}
}

// Each question's readings are given as the first session that they lead to.
func TestWhatCanBeReadInTwoWaysIsAskedAbout(t *testing.T) {
	for _, test := range []struct {
		edit schedule.Edit
		want []string
	}{
		{edit: schedule.Edit{When: "Fridays 10:30", Zone: "UTC"}, want: []string{"Mar 12 10:30", "Mar 12 22:30"}},
		{edit: schedule.Edit{When: "fri 7-10", Zone: "UTC"}, want: []string{"Mar 12 07:00-10:00", "Mar 12 19:00-22:00"}},
		{edit: schedule.Edit{When: "fri 22:30", Starts: "10:00", Zone: "UTC"}, want: []string{"Mar 12 10:00-22:30", "Mar 12 22:00-22:30"}},
		{edit: schedule.Edit{When: "5/6 8pm", Zone: "UTC"}, want: []string{"Jun 5 20:00", "May 6 20:00"}},
		{edit: schedule.Edit{When: "next Friday 8pm", Zone: "UTC"}, want: []string{"Mar 12 20:00", "Mar 19 20:00"}},
		{edit: schedule.Edit{When: "Friday 13 March 8pm", Zone: "UTC"}, want: []string{"Mar 13 20:00", "Mar 12 20:00"}},
		{edit: schedule.Edit{When: "every third Friday 8pm", Zone: "UTC"}, want: []string{"Mar 12 20:00", "Mar 19 20:00"}},
		{edit: schedule.Edit{When: "Friday the 2nd 8pm", Zone: "UTC"}, want: []string{"Apr 2 20:00", "Mar 12 20:00"}},
		{edit: schedule.Edit{When: "fri 8pm", From: "4/6/2027", Zone: "UTC"}, want: []string{"Jun 4 20:00", "Apr 9 20:00"}},
		// New York's summer time begins on that Sunday, and London's a fortnight later.
		{edit: schedule.Edit{When: "Sundays 7pm EST"}, want: []string{"Mar 14 23:00"}},
		{edit: schedule.Edit{When: "Sundays 7pm eastern time"}, want: []string{"Mar 14 23:00"}},
		{edit: schedule.Edit{When: "Sundays 7pm", Zone: "PT"}, want: []string{"Mar 15 02:00"}},
		{edit: schedule.Edit{When: "Sundays 19:00 +05:30"}, want: []string{"Mar 14 13:30"}},
		{edit: schedule.Edit{When: "Sundays 7pm CEST"}, want: []string{"Mar 14 18:00"}},
		{edit: schedule.Edit{When: "Sundays 7pm UTC+5:30"}, want: []string{"Mar 14 13:30"}},
	} {
		_, err := schedule.Schedule{}.Edited(test.edit, tuesday)
		question, asked := errors.AsType[*schedule.UnclearError](err)
		if !asked {
			t.Errorf("%+v: got %v, want a question", test.edit, err)
			continue
		}
		var got []string
		for _, reading := range question.Readings {
			s, err := schedule.Schedule{}.Edited(reading.Edit(), tuesday)
			if err != nil {
				t.Errorf("%+v: the reading %+v is refused: %v", test.edit, reading, err)
			}
			got = append(got, describe(s.SpanOf(s.Next(tuesday))))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%+v: got %q, want %q", test.edit, got, test.want)
		}
	}
}

func TestAZoneAmongTheWords(t *testing.T) {
	for _, edit := range []schedule.Edit{
		{When: "Sundays 7pm America/New_York"}, {When: "Sundays 7pm (New York time)"}, {When: "Sundays 7pm EST", Zone: "new york"},
	} {
		if s, err := (schedule.Schedule{}).Edited(edit, tuesday); err != nil || s.String() != "Sundays 19:00 (America/New_York)" {
			t.Errorf("%+v: got %v, %v", edit, s, err)
		}
	}
}

// London's clocks go from 01:00 to 02:00 on 28 March 2027, and from 02:00 back to 01:00 on 31 October.
func TestStartsAcrossClockChanges(t *testing.T) {
	for _, test := range []struct{ when, after, want string }{
		{when: "sun 7pm-10pm", after: "2027-03-20 00:00", want: "Mar 21 19:00-22:00, Mar 28 18:00-21:00, Apr 4 18:00-21:00"},
		{when: "sat 10pm-3am", after: "2027-03-20 00:00", want: "Mar 20 22:00-03:00, Mar 27 22:00-02:00, Apr 3 21:00-02:00"},
		{when: "sun 1:30am-5am", after: "2027-03-20 00:00", want: "Mar 21 01:30-05:00, Mar 28 01:00-04:00, Apr 4 00:30-04:00"},
		{when: "sun 1:30am-5am", after: "2027-10-23 00:00", want: "Oct 24 00:30-04:00, Oct 31 00:30-05:00, Nov 7 01:30-05:00"},
	} {
		if got := firstThree(mustNew(t, test.when, "London", 0, tuesday), utc(t, test.after)); got != test.want {
			t.Errorf("%s: got %s, want %s", test.when, got, test.want)
		}
	}
}

func TestMoving(t *testing.T) {
	s := mustNew(t, "fri 7pm-10:30pm", "UTC", 0, tuesday)
	for _, test := range []struct{ to, ends, want string }{
		{to: "Saturday", want: "Mar 13 19:00-22:30"},
		{to: "thu", want: "Mar 11 19:00-22:30"},
		{to: "monday", want: "Mar 15 19:00-22:30"},
		{to: "8pm", want: "Mar 12 20:00-23:30"},
		{ends: "1am", want: "Mar 12 19:00-01:00"},
		{to: "14 March 2pm", ends: "6", want: "Mar 14 14:00-18:00"},
		{to: "tomorrow 6-9pm Berlin", want: "Mar 10 17:00-20:00"},
	} {
		moved, err := s.Moved(s.SpanOf(s.First), test.to, test.ends, tuesday)
		if got := describe(moved); err != nil || got != test.want {
			t.Errorf("%q, %q: got %s, %v; want %s", test.to, test.ends, got, err, test.want)
		}
	}
}
