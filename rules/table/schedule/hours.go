package schedule

import (
	"strings"
	"time"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

// A time that could be morning or evening is taken as the one that makes a session of a usual length, if only one does.
const (
	shortestUsual = time.Hour
	longestUsual  = 12 * time.Hour
)

// hours are the times of day of a session. Either is nil if it was not said.
type hours struct{ start, end *clock }

// hours reads the start and the end. keptEnd, which may be nil, is the end that stays if the words have none.
func (w *Words) hours(keptEnd *clock) (read hours, err error) {
	var start, end timeOfDay
	if keptEnd != nil {
		end = surely(*keptEnd)
	}
	if w.Ends != "" {
		end, err = readClock(w.Ends)
		if err != nil {
			return hours{}, err
		}
	}
	if w.Starts != "" {
		start, err = readClock(w.Starts)
		if err != nil {
			return hours{}, err
		}
	}
	if usual := usualHours(start, end); len(usual) == 1 {
		start, end = surely(*usual[0].start), surely(*usual[0].end)
	}
	read.end, err = w.choose(&w.Ends, end)
	if err != nil {
		return hours{}, err
	}
	read.start, err = w.choose(&w.Starts, start)
	return read, err
}

func usualHours(start, end timeOfDay) (usual []hours) {
	for _, from := range start.readings {
		for _, to := range end.readings {
			if length := from.until(to); length >= shortestUsual && length <= longestUsual {
				usual = append(usual, hours{start: &from, end: &to})
			}
		}
	}
	return usual
}

// choose asks about a time that is not sure. Part points into the words.
func (w *Words) choose(part *string, read timeOfDay) (*clock, error) {
	if *part == "" {
		return nil, nil
	}
	if read.sure {
		return &read.readings[0], nil
	}
	spelled := strings.Join(prose.Each(read.readings, clock.withHalf), " or ")
	question := unclear("Is %s in the morning or the evening? Write %s.", quote(*part), spelled)
	if len(read.readings) == 1 {
		question = unclear("%s is unclear without am, pm or minutes; write %s.", quote(*part), spelled)
	}
	for _, each := range read.readings {
		question.offer(each.withHalf(), w, part, each.withHalf())
	}
	return nil, question
}

// A Span is one session. Its Start is zero where sessions have none.
type Span struct {
	Start time.Time `json:"start,omitzero"`
	End   time.Time `json:"end,omitzero"`
}

// Begins is the start or, without one, the end.
func (s Span) Begins() time.Time {
	if s.Start.IsZero() {
		return s.End
	}
	return s.Start
}

// SpanOf is the session that has one of the schedule's ends. It starts when the clocks last showed Starts.
func (s Schedule) SpanOf(end time.Time) Span {
	read, err := readClock(strings.Replace(s.Starts, ":", "h", 1))
	if err != nil || end.IsZero() {
		return Span{End: end}
	}
	zone := s.Location()
	wall := wallClock(end, zone).Truncate(oneDay).Add(read.readings[0].sinceMidnight())
	if !firstInstant(wall, zone).Before(end) {
		wall = wall.Add(-oneDay)
	}
	return Span{Start: firstInstant(wall, zone), End: end}
}

var errNoLength = refusal.Newf("A session cannot start and end at the same time. The when option is its end, and starts is its start.")
