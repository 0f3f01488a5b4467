package schedule

import (
	"errors"
	"slices"
	"strings"
	"time"

	"lawspeaker/rules/refusal"
)

// halfWeek is how far an end can move, and still be the same week's.
const halfWeek = daysPerWeek * oneDay / 2

// An Edit is what the GM says of a schedule. What is zero stays as it was.
type Edit struct {
	// When is the end, in words ("Fridays 22:30", "13 March 8pm") or five-field cron.
	When, Zone string
	// Starts is a time of day, or "none".
	Starts string
	Every  int
	// From is the date from which the weeks are counted anew, such as 2027-03-19.
	From string
}

// CountsAnew reports whether the edit names a first date.
func (e Edit) CountsAnew() bool {
	w, err := e.words()
	return err == nil && w.From != ""
}

// Edited returns the schedule after an edit. The zero Schedule is none yet. Words that need a question get an *UnclearError.
func (s Schedule) Edited(edit Edit, now time.Time) (Schedule, error) {
	w, err := edit.words()
	if err != nil {
		return Schedule{}, err
	}
	edited := s
	edited.First = time.Time{}
	edited.Zone, err = w.zone(s.Zone)
	// A missing zone is told of last, so that the line which mends it works.
	noZone := errors.Is(err, ErrNoZone)
	if noZone {
		edited.Zone = "UTC"
	} else if err != nil {
		return Schedule{}, err
	}
	if err := edited.take(&w, now); err != nil {
		return Schedule{}, err
	}
	edited.Every, err = s.everyFor(edited, w)
	if err != nil {
		return Schedule{}, err
	}
	edited.First, err = s.firstFor(edited, &w, now)
	if err != nil {
		return Schedule{}, err
	}
	if noZone {
		return Schedule{}, ErrNoZone
	}
	if err := s.checkKeptStart(edited, &w); err != nil {
		return Schedule{}, err
	}
	return edited, nil
}

// checkKeptStart asks about a start that a new end has left most of a day behind.
func (s Schedule) checkKeptStart(edited Schedule, w *Words) error {
	was, now := s.SpanOf(s.First), edited.SpanOf(edited.First)
	length := was.End.Sub(was.Begins())
	if w.Starts != "" || now.End.Sub(now.Begins()) <= longestUsual || length > longestUsual {
		return nil
	}
	question := unclear("Sessions start at %s, so that end would have them last over 12 hours. Say when they start.", s.Starts)
	for _, start := range []time.Time{now.End.Add(-length), now.Start} {
		spelled := clockOf(start.In(edited.Location())).withHalf()
		question.offer("Start at "+spelled, w, &w.Starts, spelled)
	}
	return question
}

// take sets the days and the hours that the words give.
func (s *Schedule) take(w *Words, now time.Time) error {
	isCron := looksLikeCron(strings.Fields(w.Days))
	if isCron {
		if err := checkCron(w.Days); err != nil {
			return err
		}
		s.Cron, s.Ordinals, s.Overnight, s.Date = w.Days, nil, false, ""
	}
	if slices.Contains([]string{"none", "off", "never"}, w.Starts) {
		s.Starts, w.Starts = "", ""
	}
	said, err := w.hours(endOf(s.Cron))
	if err != nil {
		return err
	}
	if !isCron && (w.Days+w.Ends != "" || s.Cron == "") {
		if err := s.takeEnds(w, said, s.today(now)); err != nil {
			return err
		}
	}
	if said.start != nil {
		s.Starts = clock{hour: said.start.hour % endOfDayHour, minute: said.start.minute}.String()
	}
	if end := endOf(s.Cron); end != nil && end.String() == s.Starts {
		return errNoLength
	}
	return nil
}

func (s *Schedule) takeEnds(w *Words, said hours, today time.Time) error {
	switch {
	case w.Days+w.Ends == "":
		return refusal.Newf("Say when sessions end, such as %s.", wordsExample)
	case said.end == nil:
		return refusal.Newf(`The time of day is missing at which sessions end; try %s or "Fridays 7pm-10:30pm".`, wordsExample)
	}
	read, err := w.days(today)
	if err != nil {
		return err
	}
	nextDay := said.end.hour == endOfDayHour || (w.Spans && said.start != nil && said.end.sinceMidnight() < said.start.sinceMidnight())
	s.Ordinals, s.Overnight, s.Date = read.ordinals, nextDay && len(read.ordinals) > 0, ""
	if !read.date.IsZero() {
		if nextDay {
			read.date = read.date.Add(oneDay)
		}
		s.Date = read.date.Format(time.DateOnly)
	}
	s.Cron, err = read.cron(*said.end, nextDay)
	return err
}

// today is the local date.
func (s Schedule) today(now time.Time) time.Time {
	return wallClock(now, s.Location()).Truncate(oneDay)
}

func (s Schedule) everyFor(edited Schedule, edit Words) (int, error) {
	switch {
	case edited.Date != "" && (edit.Every > 1 || edit.From != ""):
		return 0, refusal.Newf(`A date is one session. For more, name the weekday, as in "every other Friday 22:30 from 19 March".`)
	case edited.Date != "":
		return 1, nil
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
func (s Schedule) firstFor(edited Schedule, w *Words, now time.Time) (time.Time, error) {
	unskipped := edited
	unskipped.Every = 1
	after := now
	switch {
	case edited.Date != "":
		return edited.onlyEnd(now)
	case w.From != "":
		date, err := w.date(&w.From, edited.today(now), edited.today(now))
		if err != nil {
			return time.Time{}, err
		}
		after = firstInstant(date, edited.Location()).Add(-time.Second)
	case s.Date != "":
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

func (s Schedule) onlyEnd(now time.Time) (time.Time, error) {
	date, err := time.Parse(time.DateOnly, s.Date)
	at := endOf(s.Cron)
	if err != nil || at == nil {
		return time.Time{}, refusal.Newf(`Give the session's date and time again, as in "13 March 22:00".`)
	}
	end := firstInstant(date.Add(at.sinceMidnight()), s.Location())
	if !end.After(now) {
		return time.Time{}, refusal.Newf("%s at %s is already past.", date.Format(dateLabel), at)
	}
	return end, nil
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
