package session

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var (
	presentOption = &commands.Option{Name: "present", Description: "False to mark them absent", Type: commands.Flag}
	dutiesOption  = &commands.Option{
		Name: "duties", Description: "False if they are absent from their title's duties too, and get no checks for them",
		Type: commands.Flag,
	}
)

var attendCommand = &commands.Command{
	Name: "session attend", Description: "Correct who is attending the open session",
	Example: "/session attend character:Dalan present:false",
	Options: []*commands.Option{roster.Option, presentOption, dutiesOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: commands.With(loadOpen, (*meeting).runAttend),
}

func (s *meeting) runAttend() (commands.Reply, error) {
	attendee, err := roster.Chosen(s.c)
	if err != nil {
		return commands.Reply{}, err
	}
	if attendee.NPC || attendee.Retired {
		return commands.Reply{}, refusal.Newf("%s cannot attend: only players' characters who are not retired do.", attendee.Name())
	}
	onDuty := s.c.Flag(dutiesOption, true)
	present, serves := s.c.Flag(presentOption, onDuty), false
	s.Update(attendee, func(attendance *table.Attendance) {
		attendance.Present, attendance.Excused, attendance.OffDuty = present, !present, !onDuty
		due, _ := s.shareOf(attendee, banking.MaxAwarded, attendance)
		serves = due > 0
	})
	number := s.Current.Number
	switch {
	case present:
		return commands.Sayf("%s attends session %d.", attendee.Name(), number), nil
	case serves:
		return commands.Sayf("%s is absent from session %d, but gets its checks for the duties of a title. To withhold them, add %s.",
			attendee.Name(), number, markup.Code("duties:false")), nil
	default:
		return commands.Sayf("%s is absent from session %d, and gets no share of its award.", attendee.Name(), number), nil
	}
}
