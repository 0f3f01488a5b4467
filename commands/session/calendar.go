package session

import (
	"crypto/sha256"
	"fmt"

	ics "github.com/arran4/golang-ical"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/prose"
)

const (
	calendarName = "session calendar"
	maxInFile    = 52
)

var countOption = &commands.Option{
	Name: "sessions", Description: "How many sessions, if more than the next", Type: commands.Number, Min: 1, Max: maxInFile,
}

var calendarCommand = &commands.Command{
	Name: calendarName, Description: "Get the next session as a file for your calendar", Example: "/session calendar",
	Options: []*commands.Option{countOption}, Access: commands.Players, Run: commands.With(openInvitation, (*invitation).runCalendar),
}

func (i *invitation) runCalendar() (commands.Reply, error) {
	c, timetable := i.c, peekTimetable(i.c)
	calendar := ics.NewCalendarFor("Lawspeaker")
	calendar.SetMethod(ics.MethodPublish)
	count := 0
	for next := i.Span; !next.Start.IsZero() && count < c.Number(countOption, 1); next = timetable.Next(next.End) {
		// A moved session keeps its id and has a higher sequence, so a calendar replaces its entry.
		id := sha256.Sum256(fmt.Append(nil, c.Server, "/", c.Campaign.ID, "/", timetable.ScheduledEnd(next).Unix()))
		event := calendar.AddEvent(fmt.Sprintf("%x@lawspeaker", id[:16]))
		event.SetSequence(int(c.Now.Unix() / 60))
		event.SetDtStampTime(c.Now)
		event.SetStartAt(next.Start)
		event.SetEndAt(next.End)
		event.SetSummary(c.Campaign.Name)
		event.SetDescription(describeGame(c))
		count++
	}
	reply := commands.Whisper(i.describeStart(), fmt.Sprintf("Open the file to put %s in your calendar.", prose.Count(count, "session")))
	reply.Files = []commands.Attachment{commands.Attach(c.Campaign.Name, "ics", []byte(calendar.Serialize(ics.WithNewLineWindows)))}
	if !c.Has(countOption) && !timetable.Next(i.End).Start.IsZero() {
		reply = reply.With(commands.Button{Label: "The next ten", Route: commands.To(calendarName, countOption.IsNumber(10))})
	}
	return reply, nil
}

// eventTracker keeps the next session in the server's own calendar.
var eventTracker = &commands.Tracker{
	Name: "event", Channel: announcingChannel, Shows: []string{records.Timetable.Name},
	Event: func(c *commands.Context) *commands.Event {
		if announcingChannel(c) != c.Channel {
			return nil
		}
		next := peekTimetable(c).Upcoming(nil, c.Now)
		return &commands.Event{Name: c.Campaign.Name, Description: describeGame(c), Start: next.Start, End: next.End}
	},
}

func describeGame(c *commands.Context) string { return "A session of " + c.Game.Title() }
