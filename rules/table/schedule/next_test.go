package schedule_test

import (
	"strings"
	"testing"
	"time"

	"lawspeaker/rules/table/schedule"
)

func TestEnds(t *testing.T) {
	for _, c := range []struct {
		name, when, zone string
		every            int
		now, ends        string // in UTC
	}{
		{"strictly after", "fri 22:30", "UTC", 1,
			"2027-01-01 22:30", "2027-01-08 22:30, 2027-01-15 22:30"},
		{"02:00 at -5 jumps to 03:00", "daily 02:30", "America/New_York", 1,
			"2027-03-13 00:00", "2027-03-13 07:30, 2027-03-14 07:00, 2027-03-15 06:30"},
		{"a skipped end merges with the next", "0 2,3 * * *", "America/New_York", 1,
			"2027-03-14 00:00", "2027-03-14 07:00, 2027-03-15 06:00"},
		{"02:00 at -4 falls to 01:00", "daily 01:30", "America/New_York", 1,
			"2027-11-06 00:00", "2027-11-06 05:30, 2027-11-07 05:30, 2027-11-08 06:30"},
		{"set during the repeated hour", "daily 01:30", "America/New_York", 1,
			"2027-11-07 06:10", "2027-11-08 06:30"},
		{"a repeat east of Greenwich", "daily 02:30", "Europe/Berlin", 1,
			"2027-10-30 12:00", "2027-10-31 00:30, 2027-11-01 01:30"},
		{"02:00 at +10:30 jumps to 02:30", "sun 02:15", "Australia/Lord_Howe", 1,
			"2027-10-01 00:00", "2027-10-02 15:30, 2027-10-09 15:15"},
		{"02:00 at +11 falls to 01:30", "sun 01:45", "Australia/Lord_Howe", 1,
			"2027-04-01 00:00", "2027-04-03 14:45, 2027-04-10 15:15"},
		{"the evening of a half-hour change", "0 19 * * 0", "Australia/Lord_Howe", 1,
			"2027-03-27 00:00", "2027-03-28 08:00, 2027-04-04 08:30"},
		{"midnight at -4 jumps to 01:00", "sun 0:30", "America/Santiago", 1,
			"2027-09-01 00:00", "2027-09-05 04:00, 2027-09-12 03:30"},
		{"midnight at -3 falls to 23:00", "sat 23:30", "America/Santiago", 1,
			"2027-04-01 00:00", "2027-04-04 02:30, 2027-04-11 03:30"},
		{"fortnightly into summer time", "fri 22:30", "Europe/London", 2,
			"2027-03-15 00:00", "2027-03-19 22:30, 2027-04-02 21:30, 2027-04-16 21:30"},
		{"fortnightly out of summer time", "fri 23:30", "Europe/London", 2,
			"2027-10-20 00:00", "2027-10-22 22:30, 2027-11-05 23:30, 2027-11-19 23:30"},
		{"the first end is pushed past midnight", "sat 23:30", "America/Nuuk", 2,
			"2027-03-25 00:00", "2027-03-28 01:00, 2027-04-11 00:30, 2027-04-25 00:30"},
		{"weeks start on the first end's day", "tue and thu 21:00", "UTC", 2,
			"2027-01-06 00:00", "2027-01-07 21:00, 2027-01-12 21:00, 2027-01-21 21:00, 2027-01-26 21:00"},
		{"every 52 weeks", "fri 22:30", "UTC", 52,
			"2027-01-01 00:00", "2027-01-01 22:30, 2027-12-31 22:30, 2028-12-29 22:30"},
		{"29 February", "0 20 29 2 *", "UTC", 1,
			"2027-01-01 00:00", "2028-02-29 20:00, 2032-02-29 20:00"},
		{"2100 is no leap year", "0 20 29 2 *", "UTC", 1,
			"2096-01-01 00:00", "2096-02-29 20:00, 2104-02-29 20:00"},
	} {
		t.Run(c.name, func(t *testing.T) {
			after := utc(t, c.now)
			s := mustNew(t, c.when, c.zone, c.every, after)
			for end := range strings.SplitSeq(c.ends, ", ") {
				want := utc(t, end)
				for _, from := range []time.Time{after, want.Add(-time.Nanosecond)} {
					if got := s.Next(from); !got.Equal(want) || got.Location() != time.UTC {
						t.Fatalf("Next(%v) = %v, want %v", from, got, want)
					}
				}
				after = want
			}
		})
	}
}

func TestNothingEndsBeforeFirst(t *testing.T) {
	s := mustNew(t, "fri 22:30", "UTC", 2, newYear)
	if got, want := s.Next(time.Time{}), utc(t, "2027-01-01 22:30"); !got.Equal(want) {
		t.Errorf("Next = %v, want %v", got, want)
	}
}

func TestDamagedScheduleNeverEnds(t *testing.T) {
	for _, s := range []schedule.Schedule{
		{},
		{Cron: "TZ=UTC", Zone: "UTC"},
		{Cron: "0 0 30 2 *", Zone: "UTC"},
		{Cron: "0 22 * * 5", Zone: "Local"},
	} {
		if got := s.Next(newYear); !got.IsZero() || s.Location().String() != "UTC" {
			t.Errorf("%v: Next = %v in %v, want zero in UTC", s, got, s.Location())
		}
	}
}

func BenchmarkNext(b *testing.B) {
	s := mustNew(b, "fri 22:30", "Europe/London", 1, newYear)
	after := newYear.AddDate(0, 6, 3)
	for b.Loop() {
		s.Next(after)
	}
}
