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
	Example: "/session attend character:Dalan present:false", Options: []*commands.Option{roster.Option, presentOption, dutiesOption},
	Access: commands.GMs, Mode: commands.Edits, Run: commands.With(loadOpen, (*meeting).runAttend),
}

func (s *meeting) runAttend() (commands.Reply, error) {
	attendee, err := roster.Chosen(s.c)
	if err != nil {
		return commands.Reply{}, err
	}
	if attendee.NPC {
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

const awayName = "session away"

var (
	borrowerOption = &commands.Option{Name: "to", Description: "Who plays your character meanwhile, if not the GM", Type: commands.User}
	backOption     = &commands.Option{Name: "back", Description: "Take your character back now", Type: commands.Flag}
)

var awayCommand = &commands.Command{
	Name: awayName, Description: "Lend your character until the session ends, and stop your pings", Example: "/session away",
	Options: []*commands.Option{borrowerOption, roster.Option, backOption},
	Access:  commands.Players, Mode: commands.Edits, Run: runAway,
}

type awayData struct {
	Away bool `json:"away"`
}

func runAway(c *commands.Context) (commands.Reply, error) {
	lent, err := roster.Chosen(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if c.Flag(backOption, false) {
		return takeBack(c, lent)
	}
	borrower := table.UserID(c.Text(borrowerOption))
	switch {
	case !c.Controls(lent.Owner):
		return commands.Reply{}, refusal.Newf("%s is only lent to you, and so is not yours to lend on.", lent.Name())
	case lent.NPC || lent.Owner == "":
		return commands.Reply{}, refusal.Newf("%s has no player who could be away.", lent.Name())
	case borrower == lent.Owner:
		return commands.Reply{}, refusal.Newf("%s cannot be lent to their own player. "+
			"To take back one who is lent: /session away character:NAME back:true", lent.Name())
	}
	lent.Away, lent.LentTo = true, borrower
	roster.Save(c, lent)

	until := "this session"
	if load(c).Current == nil {
		until = "the next session"
		loadInvitation(c).note(lent.Owner, away)
	}
	reply := commands.Sayf("%s is played by the GM until %s ends.", markup.Bold(lent.Name()), until)
	if borrower != "" {
		reply = commands.Sayf("%s is played by %s until %s ends.", markup.Bold(lent.Name()), markup.User(borrower), until)
		reply.Ping = []table.UserID{borrower}
	}
	reply.Data = commands.DataOf(awayData{Away: true})
	return reply.With(commands.Button{Label: "I'm back", Route: commands.To(awayName, roster.Ref(lent), backOption.IsSet())}), nil
}

// takeBack ends a loan, which the borrower may do too.
func takeBack(c *commands.Context, lent *table.Character) (commands.Reply, error) {
	if !lent.Away {
		return commands.Reply{}, refusal.Newf("%s is not lent to anyone.", lent.Name())
	}
	lent.Away, lent.LentTo = false, ""
	roster.Save(c, lent)
	if next := loadInvitation(c); next.answerOf(lent.Owner) == away && load(c).Current == nil {
		next.note(lent.Owner, unanswered)
	}
	reply := commands.Sayf("%s is back with %s.", markup.Bold(lent.Name()), markup.User(lent.Owner))
	reply.Data = commands.DataOf(awayData{})
	return reply, nil
}
