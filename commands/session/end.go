package session

import (
	"fmt"
	"strconv"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/banking"
	"lawspeaker/commands/internal/logbook"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

const endName = "session end"

var checksOption = &commands.Option{
	Name: "checks", Description: "How many checks each attendee gets, instead of rolling for it", Type: commands.Number,
	Max: banking.MaxAwarded,
}

var endCommand = &commands.Command{
	Name: endName, Description: "End the session now, and hand out its checks", Example: "/session end",
	Options: []*commands.Option{checksOption, numberOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.With(loadOpen, (*meeting).runEnd),
}

type endData struct {
	Checks    int      `json:"checks"`
	Attendees []string `json:"attendees"`
}

func (s *meeting) runEnd() (commands.Reply, error) {
	s.useUpToday()
	return s.end(), nil
}

// useUpToday marks today's scheduled end as spent, since the session ends by hand.
func (s *meeting) useUpToday() {
	timetable := s.Timetable()
	if timetable.Schedule != nil {
		timetable.UseUpToday(s.Current, s.c.Now)
		records.Timetable.Save(s.c.Tx, records.Only, timetable)
	}
}

// end closes the open session with its award.
func (s *meeting) end() commands.Reply {
	count, how := s.c.Number(checksOption, 0), ""
	if !s.c.Has(checksOption) {
		var faces []string
		for _, face := range s.c.Game.RollAward(s.c.Dice) {
			count += face
			faces = append(faces, strconv.Itoa(face))
		}
		how = " (rolled " + strings.Join(faces, " + ") + ")"
	}
	headline := markup.Boldf("Session %d has ended.", s.Current.Number)
	if count > 0 {
		headline += fmt.Sprintf(" Each attendee gets %s%s.", prose.Count(count, "check"), how)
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
	public, forGM := reply.Text, reply.Text
	for _, share := range shares {
		public = commands.Lines(public, share.tell(false))
		forGM = commands.Lines(forGM, share.tell(true))
	}
	reply.Text = public
	if forGM != public {
		reply.Record = &commands.Record{Public: public, ForGM: forGM}
		reply = reply.With(logbook.Button(s.c, "Details"))
	}
	reply.Data = commands.DataOf(data)
	return reply
}
