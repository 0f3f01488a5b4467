package table

import (
	"time"

	"lawspeaker/rules/table/schedule"
)

const (
	// InviteAhead is how long before its start a session is announced, and RemindAhead when those who have not answered are reminded.
	InviteAhead = 3 * 24 * time.Hour
	RemindAhead = 24 * time.Hour
	// leastPatience is how long a reminder waits after its invitation. With less time than that there is none.
	leastPatience = time.Hour
)

// InvitationTime is when a session that has a start is announced: not while the one before it may be under way,
// and not before the GM has set it.
func (t Timetable) InvitationTime(session schedule.Span) time.Time {
	at := session.Start.Add(-InviteAhead)
	// A session that ends early must not bring the time forward, to where it has been passed over.
	t.UsedUp = time.Time{}
	for end := t.NextEnd(at); !end.IsZero() && end.Before(session.Start); end = t.NextEnd(end) {
		at = end
	}
	if t.SetAt.After(at) {
		return t.SetAt
	}
	return at
}

// ReminderTime is RemindAhead before the start or, after a late invitation, halfway from that. It is zero for none.
func (t Timetable) ReminderTime(session schedule.Span) time.Time {
	wait := min(RemindAhead, session.Start.Sub(t.InvitationTime(session))/2)
	if wait < leastPatience {
		return time.Time{}
	}
	return session.Start.Add(-wait).Truncate(time.Minute)
}
