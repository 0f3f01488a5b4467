package session

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
)

const skipName = "session skip"

var skipCommand = &commands.Command{
	Name: skipName, Description: "Close the open session with no award or, with none open, cancel the next",
	Example: "/session skip", Options: []*commands.Option{numberOption},
	Access: commands.GMs, Mode: commands.Plays, Run: runSkip,
}

func runSkip(c *commands.Context) (commands.Reply, error) {
	if s := load(c); s.Current == nil && !c.Has(numberOption) {
		return s.cancelNext()
	}
	s, err := loadOpen(c)
	if err != nil {
		return commands.Reply{}, err
	}
	reply := commands.Say(markup.Boldf("Session %d is skipped.", s.Current.Number) + " There is no award; checks earned in it are kept.")
	s.useUpToday()
	s.Current.Skipped = true
	s.close(0)
	return reply, nil
}

func (s *meeting) cancelNext() (commands.Reply, error) {
	timetable := s.Timetable()
	timetable.UsedUp = timetable.NextEnd(s.c.Now)
	if timetable.UsedUp.IsZero() {
		return commands.Reply{}, refusal.Newf("No session is open or scheduled, so there is none to skip.")
	}
	records.Timetable.Save(s.c.Tx, records.Only, timetable)
	return commands.Say("The session that would have ended "+markup.Time(timetable.UsedUp)+" is skipped.", s.describeEnd()), nil
}
