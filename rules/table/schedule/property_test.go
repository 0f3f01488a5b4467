package schedule_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"lawspeaker/rules/table/schedule"
)

func TestEndsAdvanceAndNeverRepeat(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	zones := schedule.Zones()
	hard := []string{"America/New_York", "Australia/Lord_Howe", "America/Santiago", "America/Nuuk", "Antarctica/Troll"}
	for i := range 100 {
		zone := zones[random.IntN(len(zones))]
		if i%2 == 0 {
			zone = hard[random.IntN(len(hard))]
		}
		when := fmt.Sprintf("%d 0-3,23 * * 6,0,%d", random.IntN(60), random.IntN(8))
		now := newYear.Add(time.Duration(random.IntN(20*365*24)) * time.Hour)
		checkEnds(t, mustNew(t, when, zone, 1+random.IntN(3), now), now, 600)
	}
}

func FuzzNew(f *testing.F) {
	f.Add("Fridays 22:30", "Europe/London", 2, uint32(1_800_000_000))
	f.Add("mon-wed & sat 12 midnight", "new york", 1, uint32(0))
	f.Add("30 1-3 * * 5-7/2", "lord howe", 3, uint32(1_806_700_000))
	f.Add("0 0 29 feb *", "utc", 52, uint32(4_000_000_000))
	f.Add("CRON_TZ=UTC", "UTC+2", 0, uint32(1))
	f.Add("every other sun 7-10pm from 21 march est", "", 0, uint32(1_800_000_000))
	f.Add("saturday 3/4/27 22:00:00", "utc", 0, uint32(1_800_000_000))
	f.Add("1st and 15th of the month at noon", "paris", 0, uint32(1_800_000_000))
	f.Fuzz(func(t *testing.T, when, zone string, every int, seconds uint32) {
		now := time.Unix(int64(seconds), 0)
		s, err := schedule.Schedule{}.Edited(schedule.Edit{When: when, Zone: zone, Every: every}, now)
		if err != nil {
			if text := err.Error(); !strings.HasSuffix(text, ".") || len(text) > 1000 {
				t.Fatalf("the refusal is not a short sentence: %q", text)
			}
			return
		}
		// A first date may be past.
		if s.First.IsZero() || (s.First.After(now) && !s.Next(now).Equal(s.First)) {
			t.Fatalf("%v: First = %v but Next = %v", s, s.First, s.Next(now))
		}
		if session := s.SpanOf(s.First); !session.Start.Before(session.End) {
			t.Fatalf("%v: the first session is %v", s, session)
		}
		if s.Date == "" {
			checkEnds(t, s, now, 5)
		}
	})
}

func checkEnds(t *testing.T, s schedule.Schedule, after time.Time, count int) {
	t.Helper()
	fired := map[string]bool{}
	for range count {
		end := s.Next(after)
		// Only a calendar date can keep missing the weeks that Every keeps.
		if end.IsZero() && s.Every > 1 && !strings.Contains(s.Cron, " * * ") {
			return
		}
		local := end.In(s.Location()).Format(time.DateTime)
		if !end.After(after) || fired[local] {
			t.Fatalf("%v: after %v comes %v (%s local)", s, after, end, local)
		}
		if midway := after.Add(end.Sub(after) / 2); !s.Next(midway).Equal(end) {
			t.Fatalf("%v: Next(%v) = %v, want %v", s, midway, s.Next(midway), end)
		}
		fired[local], after = true, end
	}
}
