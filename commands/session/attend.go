package session

import (
	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/rules/table"
)

var presentOption = &commands.Option{Name: "present", Description: "False to mark them absent", Type: commands.Flag}

var attendCommand = &commands.Command{
	Name: "session attend", Description: "Correct who is attending the open session",
	Example: "/session attend character:Dalan present:false",
	Options: []*commands.Option{character.Option, presentOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: runAttend,
}

func runAttend(c *commands.Context) (commands.Reply, error) {
	sitting := Load(c)
	if err := sitting.requireOpen(); err != nil {
		return commands.Reply{}, err
	}
	attendee, err := character.Chosen(c)
	if err != nil {
		return commands.Reply{}, err
	}
	present := c.Flag(presentOption, true)
	sitting.update(attendee, func(attendance *table.Attendance) { attendance.Present, attendance.Excused = present, !present })
	if present {
		return commands.Sayf("%s attends session %d.", attendee.Name(), sitting.Current.Number), nil
	}
	return commands.Sayf("%s is absent from session %d, and gets no share of its award.", attendee.Name(), sitting.Current.Number), nil
}
