// Package session is /session, and how a session opens, notes who took part, and ends.
package session

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/sitting"
	"lawspeaker/rules/refusal"
	"lawspeaker/storage"
)

// Family is /session.
var Family = &commands.Family{
	Name: "session", Description: "Open, end and schedule game sessions",
	Kinds:    []storage.Stored{records.Sessions, records.PastSessions, records.Timetable, records.Attendance},
	Commands: []*commands.Command{startCommand, endCommand, scheduleCommand, extendCommand, skipCommand, attendCommand, awayCommand, statusCommand},
	Jobs:     []*commands.Job{endJob},
}

// numberOption ties a button to the session that it was made for.
var numberOption = commands.Carried("session")

// requireOpen refuses when no session is open, or a button was made for another.
func (s *meeting) requireOpen() error {
	meant := s.c.Number(numberOption, 0)
	switch {
	case meant != 0 && (s.Current == nil || s.Current.Number != meant):
		return refusal.Newf("That button is out of date: session %d is over.", meant)
	case s.Current == nil:
		return refusal.Newf("No session is open. /session start opens one.")
	}
	return nil
}

func (s *meeting) button(label, command string) commands.Button {
	return commands.Button{Label: label, Route: commands.To(command, numberOption.IsNumber(int64(s.Current.Number)))}
}

// A meeting is the campaign's sessions, as the GM opens and ends them.
type meeting struct {
	*sitting.Sitting
	c *commands.Context
}

func load(c *commands.Context) *meeting { return &meeting{Sitting: sitting.Load(c), c: c} }
