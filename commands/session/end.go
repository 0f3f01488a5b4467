package session

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/checks"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/records"
	"lawspeaker/rules/table"
)

const (
	endName = "session end"
	// undoableSessions is how many closed sessions keep the earlier states that undo needs.
	undoableSessions = 2
)

var checksOption = &commands.Option{
	Name: "checks", Description: "How many checks each attendee gets, instead of rolling for it", Type: commands.Number, Max: 100,
}

var endCommand = &commands.Command{
	Name: endName, Description: "End the session now, and hand out its checks", Example: "/session end",
	Options: []*commands.Option{checksOption, numberOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: runEnd,
}

type endData struct {
	Checks    int      `json:"checks"`
	Attendees []string `json:"attendees"`
}

func runEnd(c *commands.Context) (commands.Reply, error) {
	sitting := Load(c)
	if err := sitting.requireOpen(); err != nil {
		return commands.Reply{}, err
	}
	sitting.useUpToday()
	return sitting.end(), nil
}

func (s *Sitting) useUpToday() {
	timetable := s.timetable()
	if timetable.Schedule != nil {
		timetable.UseUpToday(s.Current, s.c.Now)
		records.Timetable.Save(s.c.Tx, records.Only, timetable)
	}
}

// end closes the open session with its award.
func (s *Sitting) end() commands.Reply {
	count, how := s.c.Number(checksOption, 0), ""
	if !s.c.Has(checksOption) {
		var faces []string
		for _, face := range s.c.Game.RollAward(s.c.Dice) {
			count, faces = count+face, append(faces, strconv.Itoa(face))
		}
		how = " (rolled " + strings.Join(faces, " + ") + ")"
	}
	headline := markup.Boldf("Session %d has ended.", s.Current.Number)
	if count > 0 {
		headline += fmt.Sprintf(" Each attendee gets %s%s.", markup.Count(count, "check"), how)
	}
	s.Ended++
	shares := s.close(count)

	reply, data := commands.Say(headline), endData{Checks: count, Attendees: []string{}}
	for _, share := range shares {
		if share.present {
			data.Attendees = append(data.Attendees, share.Name())
		}
		share.addTo(&reply.Message)
	}
	if len(data.Attendees) == 0 {
		reply.Text += "\nNobody attended."
	}
	reply.Data = commands.DataOf(data)
	return reply
}

// A share is what one character takes away from a session.
type share struct {
	*table.Character
	present bool
	checks  int
	// earned leaves out the checks of secret rolls.
	earned []string
}

// close banks each attendee's checks, and anyone's earned ones, and leaves no session open.
func (s *Sitting) close(count int) []share {
	c, session := s.c, s.Current
	var shares []share
	keys, attendances := records.Attendance.LoadAll(c.Tx, "", func() *table.Attendance { return &table.Attendance{} })
	for i, attendance := range attendances {
		records.Attendance.Delete(c.Tx, keys[i])
		part := share{Character: character.Load(c, keys[i]), present: attendance.Present}
		if part.present {
			part.checks = count
		}
		award := &table.Award{Session: session.Number, Unspent: part.checks}
		for _, earned := range attendance.Earned {
			if earned.Known == table.Everyone {
				part.earned = append(part.earned, earned.Skill)
			}
			// Its owner is about to roll it, and so must now know of it.
			earned.Known = min(earned.Known, table.OwnerAndGM)
			award.Earned = append(award.Earned, earned)
		}
		if award.Unspent+len(award.Earned) > 0 {
			bank := records.Banks.Get(c.Tx, keys[i])
			bank.Awards = append(bank.Awards, award)
			records.Banks.Save(c.Tx, keys[i], bank)
		}
		if part.present || len(part.earned) > 0 {
			shares = append(shares, part)
		}
	}
	slices.SortFunc(shares, func(a, b share) int { return strings.Compare(a.Name(), b.Name()) })

	session.EndedAt, session.LastEntry = c.Now, c.Tx.NextNumber()
	records.PastSessions.Save(c.Tx, strconv.Itoa(session.Number), session)
	c.Tx.Prune(s.lastEntryOf(session.Number-undoableSessions-1), s.lastEntryOf(session.Number-undoableSessions))
	s.Current = nil
	s.save()
	return shares
}

func (s *Sitting) lastEntryOf(number int) int64 {
	var past table.Session
	records.PastSessions.Peek(s.c.Tx, strconv.Itoa(number), &past)
	return past.LastEntry
}

func (s share) addTo(message *commands.Message) {
	parts := []string{s.Name()}
	if s.Owner != "" {
		parts[0] += " (" + markup.User(s.Owner) + ")"
		if !slices.Contains(message.Ping, s.Owner) {
			message.Ping = append(message.Ping, s.Owner)
		}
	}
	if s.checks > 0 {
		parts = append(parts, markup.Count(s.checks, "check"))
	}
	if len(s.earned) > 0 {
		parts = append(parts, "earned "+strings.Join(s.earned, ", "))
	}
	message.Text = commands.Lines(message.Text, commands.Dotted(parts...))
	if len(parts) > 1 {
		message.Buttons = append(message.Buttons, checks.PanelButton(s.Character))
	}
}
