package schedule

import "time"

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
