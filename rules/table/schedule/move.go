package schedule

import (
	"cmp"
	"time"

	"lawspeaker/rules/refusal"
)

// Moved returns a session as it is once the GM has moved it to a day, a time or both. What they leave out stays.
// A time in to is its start, if it has one or its end is given apart.
func (s Schedule) Moved(session Span, to, ends string, now time.Time) (Span, error) {
	w, err := moveWords(to, ends, !session.Start.IsZero())
	if err != nil {
		return Span{}, err
	}
	s.Zone, err = w.zone(s.Zone)
	if err != nil {
		return Span{}, err
	}
	zone := s.Location()
	was := wallClock(session.Begins(), zone)
	date := was.Truncate(oneDay)
	if w.Days != "" {
		date, err = w.date(&w.Days, wallClock(now, zone).Truncate(oneDay), date)
		if err != nil {
			return Span{}, err
		}
	}
	said, err := w.hours(nil)
	if err != nil {
		return Span{}, err
	}
	if session.Start.IsZero() && said.start == nil {
		return Span{End: firstInstant(date.Add(cmp.Or(said.end, new(clockOf(was))).sinceMidnight()), zone)}, nil
	}
	start := cmp.Or(said.start, new(clockOf(was)))
	// Without a start it has no length to keep, so it keeps its end.
	length := cmp.Or(session.End.Sub(session.Begins()), start.until(clockOf(was)))
	if said.end != nil {
		length = start.until(*said.end)
	}
	if length == 0 {
		return Span{}, refusal.Newf("A session cannot start and end at the same time.")
	}
	wall := date.Add(start.sinceMidnight())
	return Span{Start: firstInstant(wall, zone), End: firstInstant(wall.Add(length), zone)}, nil
}

func moveWords(to, ends string, hasStart bool) (Words, error) {
	w, err := sortWords(tidied(to))
	ends = tidied(ends)
	switch {
	case err != nil:
		return Words{}, err
	case w.Every != 0 || w.From != "":
		return Words{}, refusal.Newf(`This moves one session; name its day, as in "Saturday" or "13 March 7pm".`)
	case w.Spans && ends != "":
		return Words{}, refusal.Newf("That gives two ends, %s and %s; keep one.", quote(w.Ends), quote(ends))
	case !w.Spans && (hasStart || ends != ""):
		w.Starts, w.Ends = cmp.Or(w.Starts, w.Ends), ends
	}
	return w, nil
}
