package session

import (
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

var statusCommand = &commands.Command{
	Name: "session status", Description: "See whether a session is open, who attends, and when the next starts",
	Example: "/session status", Access: commands.Players, Run: runStatus,
}

type statusData struct {
	Open      bool       `json:"open"`
	Ended     int        `json:"ended"`
	NextEnd   *time.Time `json:"next_end"`
	NextStart *time.Time `json:"next_start"`
	Attendees []string   `json:"attendees"`
	answersData
}

func runStatus(c *commands.Context) (commands.Reply, error) {
	s := load(c)
	data := statusData{Open: s.Current != nil, Ended: s.Ended, Attendees: []string{}}
	if end := s.nextEnd().Truncate(time.Second); !end.IsZero() {
		data.NextEnd = &end
	}
	headline, plan := markup.Bold("No session is open."), ""
	if data.Open {
		headline = markup.Boldf("Session %d is open.", s.Current.Number)
		for _, heading := range roster.Roster(c) {
			if records.Attendance.Get(c.Tx, heading.Key).Present {
				data.Attendees = append(data.Attendees, heading.Name)
			}
		}
	}
	if kept := s.Timetable().Schedule; kept != nil {
		plan = "Schedule: " + kept.String() + prose.Optional(", starting at %s", kept.Starts)
	}
	next := loadInvitation(c)
	data.answersData = next.data()
	if next.exists() {
		data.NextStart = &next.Start
	}
	attending := prose.Labelled("Attending", data.Attendees)
	headline += " " + prose.Count(s.Ended, "session") + " ended so far."
	reply := commands.Whisper(headline, next.describe(), s.describeEnd(), plan)
	if data.Open {
		reply = commands.Whisper(headline, attending, s.describeEnd(), next.describe(), plan)
	}
	if next.exists() {
		reply = reply.With(next.buttons()...)
	}
	reply.Data = commands.DataOf(data)
	return reply, nil
}

// nextEnd is when the open session, or else the next, is expected to end.
func (s *meeting) nextEnd() time.Time {
	if s.Current == nil {
		return s.Timetable().NextEnd(s.c.Now)
	}
	return s.due(s.c.StoredJob(endJobName).Ran)
}

func (s *meeting) describeEnd() string {
	switch end := s.nextEnd(); {
	case end.IsZero():
		return "No end is scheduled: use " + markup.Code("/session end") + " or " + markup.Code("/session schedule") + "."
	case s.Current == nil:
		return "The next session ends " + markup.Time(end) + "."
	default:
		return "It ends " + markup.Time(end) + "."
	}
}
