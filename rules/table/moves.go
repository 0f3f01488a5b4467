package table

import (
	"slices"
	"time"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/schedule"
)

const (
	// MaxMoves is how many sessions can be off the schedule at once.
	MaxMoves = 50
	// moveKept is how long a past move is remembered, since the open session's end may still hang on it.
	moveKept = 14 * 24 * time.Hour
)

// A Rescheduling puts one session in the place of the one that the schedule would end at From. With a zero To, that is cancelled.
type Rescheduling struct {
	From time.Time     `json:"from"`
	To   schedule.Span `json:"to,omitzero"`
}

// Move gives one of the timetable's sessions other hours.
func (t *Timetable) Move(session, to schedule.Span, now time.Time) error {
	switch {
	case !to.Begins().After(now):
		return refusal.Newf("That time is already past.")
	case to.Start.Equal(session.Start) && to.End.Equal(session.End):
		return refusal.Newf("The session is at that time already.")
	}
	if !to.End.After(t.UsedUp) {
		t.listSpentEnds(now)
	}
	if err := t.drop(session, now); err != nil {
		return err
	}
	if other := t.Next(to.Begins().Add(-time.Second)); !other.End.IsZero() && !other.Begins().After(to.End) {
		return refusal.Newf("Another session is scheduled for then. To play only that one, cancel this with /session skip next:true.")
	}
	t.Moves[len(t.Moves)-1].To = to
	return nil
}

// Cancel takes one session off the timetable.
func (t *Timetable) Cancel(session schedule.Span, open *Session, now time.Time) error {
	if open == nil && t.moveTo(session) < 0 && session.End.Equal(t.NextEnd(now)) {
		// By post, this also keeps a roll from opening a session until then.
		t.UsedUp = session.End
		return nil
	}
	return t.drop(session, now)
}

// ScheduledEnd is when the schedule would end one of the timetable's sessions, wherever it has been moved.
func (t Timetable) ScheduledEnd(session schedule.Span) time.Time {
	if at := t.moveTo(session); at >= 0 {
		return t.Moves[at].From
	}
	return session.End
}

func (t Timetable) moveTo(session schedule.Span) int {
	return slices.IndexFunc(t.Moves, func(move Rescheduling) bool { return move.To.End.Equal(session.End) })
}

// drop cancels a session by a move, which it leaves last.
func (t *Timetable) drop(session schedule.Span, now time.Time) error {
	move := Rescheduling{From: t.ScheduledEnd(session)}
	forgotten := now.Add(-moveKept)
	t.Moves = slices.DeleteFunc(t.Moves, func(other Rescheduling) bool {
		return other.From.Equal(move.From) || (other.From.Before(forgotten) && other.To.End.Before(forgotten))
	})
	if len(t.Moves) >= MaxMoves {
		return refusal.Newf("%d sessions are off the schedule, which is the most. Change it with /session schedule.", MaxMoves)
	}
	t.Moves = append(t.Moves, move)
	return nil
}

// listSpentEnds turns UsedUp into cancellations, so that a session can be moved to before it.
func (t *Timetable) listSpentEnds(now time.Time) {
	spent := t.UsedUp
	t.UsedUp = now
	for next := t.Next(now); !next.End.IsZero() && !next.End.After(spent); next = t.Next(next.End) {
		if t.drop(next, now) != nil {
			t.UsedUp = spent
			return
		}
	}
}
