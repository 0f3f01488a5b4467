// Package session is /session: opening, scheduling and ending sessions, and handing out their checks.
package session

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/rules/refusal"
	"lawspeaker/storage"
)

var Family = &commands.Family{
	Name: "session", Description: "Open, end and schedule game sessions",
	Kinds: []storage.Stored{records.Sessions, records.PastSessions, records.Timetable, records.Attendance, answers},
	Commands: []*commands.Command{
		startCommand, endCommand, scheduleCommand, extendCommand, skipCommand, attendCommand, awayCommand, statusCommand,
		moveCommand, answerCommand, calendarCommand,
	},
	Jobs:  []*commands.Job{endJob, startJob},
	Pages: panel.Pages(schedulePage, nextPage),
	Parts: scheduleParts,
}

// numberOption ties a button to the session that it was made for.
var numberOption = commands.Carried("session")

// A meeting is the campaign's sessions, as the GM opens and ends them.
type meeting struct {
	*sitting.Sitting
	c *commands.Context
}

func load(c *commands.Context) *meeting { return &meeting{Sitting: sitting.Load(c), c: c} }

// loadOpen refuses when no session is open, or a button was made for another.
func loadOpen(c *commands.Context) (*meeting, error) {
	s, meant := load(c), c.Number(numberOption, 0)
	switch {
	case meant != 0 && (s.Current == nil || s.Current.Number != meant):
		return nil, refusal.Newf("That button is out of date: session %d is over.", meant)
	case s.Current == nil:
		return nil, refusal.Newf("No session is open. /session start opens one.")
	}
	return s, nil
}

func (s *meeting) button(label, command string) commands.Button {
	return commands.Button{Label: label, Route: commands.To(command, numberOption.IsNumber(int64(s.Current.Number)))}
}
