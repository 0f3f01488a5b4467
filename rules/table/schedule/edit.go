package schedule

import (
	"cmp"
	"time"

	"lawspeaker/rules/refusal"
)

// halfWeek is how far an end can move, and still be the same week's.
const halfWeek = daysPerWeek * oneDay / 2

// An Edit is what the GM says of a schedule. What is zero stays as it was.
type Edit struct {
	// When is words ("Fridays 22:30") or five-field cron.
	When, Zone string
	Every      int
	// From is the date from which the weeks are counted anew, such as 2027-03-19.
	From string
}

// Edited returns the schedule after an edit. The zero Schedule is none yet.
func (s Schedule) Edited(edit Edit, now time.Time) (edited Schedule, err error) {
	edited = Schedule{Cron: s.Cron, Ordinals: s.Ordinals}
	if edit.When != "" || s.Cron == "" {
		edited.Cron, edited.Ordinals, err = readWhen(edit.When)
		if err != nil {
			return Schedule{}, err
		}
	}
	edited.Zone, err = findZone(cmp.Or(edit.Zone, s.Zone))
	if err != nil {
		return Schedule{}, err
	}
	edited.Every, err = s.everyFor(edited, edit)
	if err != nil {
		return Schedule{}, err
	}
	edited.First, err = s.firstFor(edited, edit, now)
	if err != nil {
		return Schedule{}, err
	}
	return edited, nil
}

func (s Schedule) everyFor(edited Schedule, edit Edit) (int, error) {
	switch {
	case edit.Every > 1 && len(edited.Ordinals) > 0:
		return 0, refusal.Newf("The every option skips weeks, and this schedule goes by the month. Leave it out.")
	case edit.Every != 0:
		return edit.Every, checkEvery(edit.Every)
	case s.Every == 0, s.isWeekly() && !edited.isWeekly(), len(edited.Ordinals) > 0:
		// Days of the month say how often by themselves.
		return 1, nil
	default:
		return s.Every, nil
	}
}

// firstFor keeps an edited schedule in the weeks that were played before.
func (s Schedule) firstFor(edited Schedule, edit Edit, now time.Time) (time.Time, error) {
	unskipped := edited
	unskipped.Every = 1
	after := now
	switch {
	case edit.From != "":
		date, err := time.Parse(time.DateOnly, edit.From)
		if err != nil {
			return time.Time{}, refusal.Newf("%s is not a date; write it like 2027-03-19.", quote(edit.From))
		}
		after = firstInstant(date, edited.Location()).Add(-time.Second)
	case s.Every > 1 && edited.Every > 1, s.Every == edited.Every && s.isPutOff(now):
		anchor := s.First
		if edited.Every != s.Every {
			anchor = s.Next(now)
		}
		if kept := unskipped.Counterpart(anchor, s); !kept.IsZero() {
			return kept, nil
		}
	}
	first := unskipped.Next(after)
	if first.IsZero() {
		return first, refusal.Newf(`The date in %s never comes, because the month has no such day; "0 22 28 2 *" is 22:00 on 28 February.`,
			quote(edited.Cron))
	}
	return first, nil
}

// isPutOff reports whether the first end is later than it could be, as when the GM has named its date.
func (s Schedule) isPutOff(now time.Time) bool {
	unskipped := s
	unskipped.Every, unskipped.First = 1, time.Time{}
	return unskipped.Next(now).Before(s.First)
}

// Counterpart is the end that takes the place of an earlier schedule's: the one on its date, or else the nearest.
// It is zero if there is none within half a week.
func (s Schedule) Counterpart(end time.Time, earlier Schedule) (nearest time.Time) {
	was := wallClock(end, earlier.Location())
	distance := func(other time.Time) time.Duration {
		wall := wallClock(other, s.Location())
		days := time.Duration(dayNumber(wall)-dayNumber(was)) * daysPerWeek * oneDay
		return days.Abs() + wall.Sub(was).Abs()
	}
	limit := end.Add(halfWeek + oneDay)
	for next := s.Next(end.Add(-halfWeek - oneDay)); !next.IsZero() && next.Before(limit); next = s.Next(next) {
		if nearest.IsZero() || distance(next) < distance(nearest) {
			nearest = next
		}
	}
	return nearest
}
