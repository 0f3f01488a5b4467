package schedule

import (
	"time"

	"github.com/robfig/cron/v3"
)

const (
	daysPerWeek   = 7
	secondsPerDay = 24 * 60 * 60

	// The library gives up after five years, but 29 February can be eight away.
	librarySearchYears = 5
	// A yearly date may take decades to land in a week that Every keeps.
	horizonYears = 100
)

// Next returns the first end strictly after the given instant, in UTC. It is
// zero if there is none, or if the schedule's fields are not valid.
func (s Schedule) Next(after time.Time) time.Time {
	spec, parsed := parseCron(s.Cron)
	zone, loaded := loadZone(s.Zone)
	if !parsed || !loaded {
		return time.Time{}
	}
	if s.Date != "" && !after.Before(s.First) {
		return time.Time{}
	}
	if after.Before(s.First) {
		after = s.First.Add(-time.Nanosecond)
	}
	wall := wallClock(after, zone)
	horizon := wall.AddDate(horizonYears, 0, 0)
	for wall.Before(horizon) {
		wall = nextMatch(spec, wall)
		if wall.IsZero() {
			break
		}
		if days := s.daysUntilKeptWeek(spec, zone, wall); days > 0 {
			wall = time.Unix((dayNumber(wall)+days)*secondsPerDay-1, 0).UTC()
		} else if end := firstInstant(wall, zone); end.After(after) && s.keepsDate(wall) {
			return end
		}
	}
	return time.Time{}
}

// nextMatch works on wall-clock time, because given a real zone the library
// loses skipped times and doubles repeated ones.
func nextMatch(spec *cron.SpecSchedule, wall time.Time) time.Time {
	// Starting on the minute's last second spares the library a walk through the rest.
	wall = wall.Truncate(time.Minute).Add(time.Minute - time.Second)
	if match := spec.Next(wall); !match.IsZero() {
		return match
	}
	return spec.Next(wall.AddDate(librarySearchYears, 0, 0))
}

// daysUntilKeptWeek is zero if wall lies in a week that Every keeps.
func (s Schedule) daysUntilKeptWeek(spec *cron.SpecSchedule, zone *time.Location, wall time.Time) int64 {
	if s.Every <= 1 {
		return 0
	}
	cycle := int64(s.Every) * daysPerWeek
	day := (dayNumber(wall) - s.firstDay(spec, zone)) % cycle
	if day < daysPerWeek {
		return 0
	}
	return cycle - day
}

// firstDay is the local date for which the first end was set. A skipped 23:30
// fires at midnight, and counting from that later date would keep the wrong week.
func (s Schedule) firstDay(spec *cron.SpecSchedule, zone *time.Location) int64 {
	fired := wallClock(s.First, zone)
	set := nextMatch(spec, wallClock(s.First.Add(-time.Second), zone))
	return min(dayNumber(fired), dayNumber(set))
}

func dayNumber(wall time.Time) int64 { return wall.Truncate(oneDay).Unix() / secondsPerDay }

const oneDay = 24 * time.Hour

// wallClock is what the zone's clocks show at instant, labelled as UTC so that
// arithmetic on it meets no clock changes.
func wallClock(instant time.Time, zone *time.Location) time.Time {
	return instant.UTC().Add(offset(instant, zone))
}

// firstInstant is when the zone's clocks first reach or pass wall. time.Date
// will not do: it promises neither side of a clock change.
func firstInstant(wall time.Time, zone *time.Location) time.Time {
	byOldOffset := wall.Add(-offset(wall.Add(-oneDay), zone))
	if wallClock(byOldOffset, zone).Equal(wall) {
		return byOldOffset
	}
	byNewOffset := wall.Add(-offset(wall.Add(oneDay), zone))
	if wallClock(byNewOffset, zone).Equal(wall) {
		return byNewOffset
	}
	change, _ := byOldOffset.In(zone).ZoneBounds()
	return change.UTC()
}

func offset(instant time.Time, zone *time.Location) time.Duration {
	_, seconds := instant.In(zone).Zone()
	return time.Duration(seconds) * time.Second
}
