package schedule_test

import (
	"strings"
	"testing"
	"time"

	"lawspeaker/rules/table/schedule"
)

// newYear is a Friday.
var newYear = time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)

func utc(t *testing.T, text string) time.Time {
	t.Helper()
	instant, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		t.Fatal(err)
	}
	return instant
}

func mustNew(tb testing.TB, when, zone string, every int, now time.Time) schedule.Schedule {
	tb.Helper()
	s, err := schedule.Schedule{}.Edited(schedule.Edit{When: when, Zone: zone, Every: every}, now)
	if err != nil {
		tb.Fatalf("New(%q, %q, %d): %v", when, zone, every, err)
	}
	return s
}

func wantRefusal(t *testing.T, when, zone string, every int, cause string) {
	t.Helper()
	s, err := schedule.Schedule{}.Edited(schedule.Edit{When: when, Zone: zone, Every: every}, newYear)
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("New(%q, %q, %d) = %v, %v; want a refusal with %q", when, zone, every, s, err, cause)
	}
}
