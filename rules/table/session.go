package table

import (
	"time"

	"lawspeaker/rules/table/schedule"
)

const (
	// GameNight is how long before a scheduled end a roll opens the session.
	GameNight = 6 * time.Hour
	// Lull is how long a live table must be quiet before its session ends by itself.
	Lull = time.Hour
)

// Sessions is where a campaign stands in its run of sessions.
type Sessions struct {
	// Current is the open session, if there is one.
	Current *Session `json:"current,omitempty"`
	// Opened counts skipped sessions too; Ended does not.
	Opened int `json:"opened"`
	Ended  int `json:"ended"`
}

// A Session is one sitting of the table.
type Session struct {
	Number int `json:"number"`
	// Channel is where the session opened, and where its end is posted.
	Channel  string    `json:"channel"`
	OpenedAt time.Time `json:"opened_at"`
	// ExtendedTo replaces the scheduled end.
	ExtendedTo time.Time `json:"extended_to,omitzero"`
	EndedAt    time.Time `json:"ended_at,omitzero"`
	// FirstEntry and LastEntry are the numbers of the journal entries that opened and closed it.
	FirstEntry int64 `json:"first_entry,omitempty"`
	LastEntry  int64 `json:"last_entry,omitempty"`
	Skipped    bool  `json:"skipped,omitempty"`
}

func (s *Sessions) Open(channel string, now time.Time) {
	s.Opened++
	s.Current = &Session{Number: s.Opened, Channel: channel, OpenedAt: now}
}

// A Timetable is a schedule, less the ends that no longer count. The zero value has no ends.
type Timetable struct {
	Schedule *schedule.Schedule `json:"schedule,omitempty"`
	// UsedUp is the time up to which scheduled ends are spent or were not yet set.
	UsedUp time.Time `json:"used_up"`
}

// Edit changes the schedule. An end that was skipped, or used up by hand, stays so unless the weeks are counted anew.
func (t *Timetable) Edit(edit schedule.Edit, now time.Time) error {
	var earlier schedule.Schedule
	if t.Schedule != nil {
		earlier = *t.Schedule
	}
	edited, err := earlier.Edited(edit, now)
	if err != nil {
		return err
	}
	usedUp := now
	if t.UsedUp.After(now) && edit.From == "" {
		if spent := edited.Counterpart(t.UsedUp, earlier); spent.After(now) {
			usedUp = spent
		}
	}
	t.Schedule, t.UsedUp = &edited, usedUp
	return nil
}

// NextEnd is the first end that counts after the given time, or zero.
func (t Timetable) NextEnd(after time.Time) time.Time {
	if t.Schedule == nil {
		return time.Time{}
	}
	if t.UsedUp.After(after) {
		after = t.UsedUp
	}
	return t.Schedule.Next(after)
}

// EndOf is when a session is meant to end, or zero. Ends missed after it collapse into that one.
func (t Timetable) EndOf(session *Session) time.Time {
	end := t.NextEnd(session.OpenedAt)
	// An extension outlives a change to the schedule, unless that sets a later end for the same night.
	outlives := session.ExtendedTo.After(t.UsedUp) && end.Sub(session.ExtendedTo) > GameNight
	if !end.IsZero() && (session.ExtendedTo.After(end) || outlives) {
		return session.ExtendedTo
	}
	return end
}

// OpensAt reports whether a character's roll at this time opens a session.
func (t Timetable) OpensAt(now time.Time, playByPost bool) bool {
	if now.Before(t.UsedUp) {
		return false
	}
	if playByPost {
		return true
	}
	end := t.NextEnd(now)
	return !end.IsZero() && end.Sub(now) <= GameNight
}

// UseUpToday spends the scheduled end that closing this session by hand stands in for.
// An end just past midnight belongs to the evening before it.
func (t *Timetable) UseUpToday(session *Session, now time.Time) {
	end := t.NextEnd(session.OpenedAt)
	if !end.After(now) {
		return
	}
	zone := t.Schedule.Location()
	if end.Sub(now) <= GameNight || end.In(zone).Format(time.DateOnly) == now.In(zone).Format(time.DateOnly) {
		t.UsedUp = end
	}
}
