package table

import (
	"slices"
	"time"

	"lawspeaker/rules/table/schedule"
)

// A Timetable is a schedule, less the ends that no longer count. The zero value has no ends.
type Timetable struct {
	Schedule *schedule.Schedule `json:"schedule,omitempty"`
	// UsedUp is the time up to which scheduled ends are spent or were not yet set.
	UsedUp time.Time `json:"used_up"`
	// Moves are the single sessions that do not keep to the schedule.
	Moves []Rescheduling `json:"moves,omitempty"`
	// Channel is where sessions are announced and opened.
	Channel string `json:"channel,omitempty"`
	// SetAt is when the GM last changed the next start. Nothing that would have been announced before then still is.
	SetAt time.Time `json:"set_at,omitzero"`
}

// Edit changes the schedule. A session that was moved, skipped or used up by hand stays so,
// unless the weeks are counted anew.
func (t *Timetable) Edit(edit schedule.Edit, now time.Time) error {
	var earlier schedule.Schedule
	if t.Schedule != nil {
		earlier = *t.Schedule
	}
	edited, err := earlier.Edited(edit, now)
	if err != nil {
		return err
	}
	usedUp, keeps := now, !edit.CountsAnew() && edited.Date == "" && earlier.Date == ""
	if t.UsedUp.After(now) && keeps {
		if spent := edited.Counterpart(t.UsedUp, earlier); spent.After(now) {
			usedUp = spent
		}
	}
	for at := range t.Moves {
		t.Moves[at].From = edited.Counterpart(t.Moves[at].From, earlier)
	}
	isReplaced := !keeps && edit.When+edit.From != ""
	t.Moves = slices.DeleteFunc(t.Moves, func(move Rescheduling) bool { return move.From.IsZero() || isReplaced })
	t.Schedule, t.UsedUp = &edited, usedUp
	return nil
}

// NextEnd is the first end that counts after the given time, or zero.
func (t Timetable) NextEnd(after time.Time) time.Time { return t.Next(after).End }

// Next is the session that has NextEnd.
func (t Timetable) Next(after time.Time) schedule.Span {
	if t.Schedule == nil {
		return schedule.Span{}
	}
	if t.UsedUp.After(after) {
		after = t.UsedUp
	}
	end := t.Schedule.Next(after)
	for !end.IsZero() && slices.ContainsFunc(t.Moves, func(move Rescheduling) bool { return move.From.Equal(end) }) {
		end = t.Schedule.Next(end)
	}
	next := t.Schedule.SpanOf(end)
	for _, move := range t.Moves {
		if move.To.End.After(after) && (next.End.IsZero() || move.To.End.Before(next.End)) {
			next = move.To
		}
	}
	return next
}

// Upcoming is the first session that has not started. Without a start, the open session's end counts as under way.
func (t Timetable) Upcoming(open *Session, now time.Time) schedule.Span {
	next := t.Next(now)
	if next.Start.IsZero() && open != nil && next.End.Equal(t.NextEnd(open.OpenedAt)) {
		return t.Next(next.End)
	}
	for !next.Start.IsZero() && !next.Start.After(now) {
		next = t.Next(next.End)
	}
	return next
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
	next := t.Next(now)
	return !next.End.IsZero() && (next.End.Sub(now) <= GameNight || !next.Begins().After(now))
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
