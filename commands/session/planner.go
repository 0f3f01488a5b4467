package session

import (
	"cmp"
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/schedule"
)

// A planner is the timetable while the GM changes it.
type planner struct {
	*table.Timetable
	c *commands.Context
	// open is nil between sessions.
	open *table.Session
	// next is the upcoming session as the command found it.
	next schedule.Span
}

func openPlanner(c *commands.Context) *planner {
	s := load(c)
	p := &planner{Timetable: s.Timetable(), c: c, open: s.Current}
	p.next = p.Upcoming(p.open, c.Now)
	return p
}

// save stores the timetable. Answers were for one start, so those who would have been away get their characters back if it changes.
func (p *planner) save() {
	if !p.Upcoming(p.open, p.c.Now).Start.Equal(p.next.Start) {
		p.SetAt, p.Channel = p.c.Now, cmp.Or(p.Channel, p.c.Channel)
		if p.open == nil {
			for _, player := range invitationTo(p.c, p.next).with(away) {
				lend(p.c, player, false)
			}
		}
	}
	if p.Schedule == nil {
		records.Timetable.Delete(p.c.Tx, records.Only)
	} else {
		records.Timetable.Save(p.c.Tx, records.Only, p.Timetable)
	}
}

// describe gives a session in the table's zone, and then in the reader's.
func (p *planner) describe(session schedule.Span) string {
	zone := p.Schedule.Location()
	local := session.Begins().In(zone).Format("Mon 2 Jan 2006 15:04")
	if !session.Start.IsZero() {
		local += " to " + session.End.In(zone).Format("15:04")
	}
	return fmt.Sprintf("%s (%s)", local, markup.Time(session.Begins()))
}

// peekTimetable is no dependency, so that neither an answer nor a job keeps the GM from undoing a change.
func peekTimetable(c *commands.Context) (timetable table.Timetable) {
	records.Timetable.Peek(c.Tx, records.Only, &timetable)
	return timetable
}

// atOption ties a button to the session that it was made for, by the minute at which that begins.
var atOption = commands.Carried("at")

func minuteOf(session schedule.Span) int { return int(session.Begins().Unix() / 60) }

func refTo(session schedule.Span) commands.Arg { return atOption.IsNumber(int64(minuteOf(session))) }

// checkMeant refuses a button that was made for another session.
func checkMeant(c *commands.Context, session schedule.Span) error {
	if c.Has(atOption) && c.Number(atOption, 0) != minuteOf(session) {
		return refusal.Newf("That button is out of date: its session has begun, or was moved or cancelled. /session status shows the next.")
	}
	return nil
}
