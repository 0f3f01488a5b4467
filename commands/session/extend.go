package session

import (
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
)

const extendName = "session extend"

var hoursOption = &commands.Option{Name: "hours", Description: "For how long; two unless you say", Type: commands.Number, Min: 1, Max: 24 * 14}

var extendCommand = &commands.Command{
	Name: extendName, Description: "Put off the end of the open session", Example: "/session extend hours:1",
	Options: []*commands.Option{hoursOption, numberOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: runExtend,
}

func runExtend(c *commands.Context) (commands.Reply, error) {
	sitting := load(c)
	if err := sitting.requireOpen(); err != nil {
		return commands.Reply{}, err
	}
	from := sitting.Timetable().EndOf(sitting.Current)
	switch {
	case from.IsZero():
		return commands.Reply{}, refusal.Newf("This session has no scheduled end to put off. It runs until /session end.")
	case from.Before(c.Now):
		from = c.Now
	case c.Has(numberOption) && from.After(c.Now):
		return commands.Reply{}, refusal.Newf("This session has already been extended. /session extend adds more time.")
	}
	sitting.Current.ExtendedTo = from.Add(time.Duration(c.Number(hoursOption, 2)) * time.Hour)
	sitting.Save()
	return commands.Sayf("Session %d goes on until %s.", sitting.Current.Number, markup.Time(sitting.Current.ExtendedTo)), nil
}
