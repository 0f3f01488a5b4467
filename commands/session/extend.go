package session

import (
	"fmt"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
)

const extendName = "session extend"

var hoursOption = &commands.Option{
	Name: "hours", Description: "For how long; two unless you say", Type: commands.Number, Min: 1, Max: 24 * 14,
}

var extendCommand = &commands.Command{
	Name: extendName, Description: "Put off the end of the open session", Example: "/session extend hours:1",
	Options: []*commands.Option{hoursOption, numberOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.With(loadOpen, (*meeting).runExtend),
}

func (s *meeting) runExtend() (commands.Reply, error) {
	from := s.Timetable().EndOf(s.Current)
	switch {
	case from.IsZero():
		return commands.Reply{}, refusal.Newf("This session has no scheduled end to put off. It runs until /session end.")
	case from.Before(s.c.Now):
		from = s.c.Now
	case s.c.Has(numberOption) && from.After(s.c.Now):
		return commands.Reply{}, refusal.Newf("This session has already been extended. /session extend adds more time.")
	}
	return commands.Say(s.extendTo(from.Add(time.Duration(s.c.Number(hoursOption, 2)) * time.Hour))), nil
}

// extendTo puts off the open session's end, and returns a line that says so.
func (s *meeting) extendTo(end time.Time) string {
	s.Current.ExtendedTo = end
	s.Save()
	return fmt.Sprintf("Session %d goes on until %s.", s.Current.Number, markup.Time(end))
}
