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
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.Once(numberOption, commands.With(loadOpen, (*meeting).runEnd)),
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
	card := commands.Card{Heading: fmt.Sprintf("Session %d has ended.", s.Current.Number), Accent: commands.Good}
	card.Add(commands.Section{Text: prose.If(count > 0, fmt.Sprintf("Each attendee gets %s%s.", prose.Count(count, "check"), how))})
	recap := recapButton(s.Current.Number)
	s.Ended++
	shares := s.close(count)
	reply, data := commands.Show(card), endData{Checks: count, Attendees: []string{}}
	for _, share := range shares {
		if share.present {
			data.Attendees = append(data.Attendees, share.Name())
		}
		share.addTo(&reply.Message)
	}
	reply.Text = prose.If(len(data.Attendees) == 0, "Nobody attended.")
	forGM := reply.AllText()
	for _, share := range shares {
		reply.Text = commands.Lines(reply.Text, share.tell(false))
		forGM = commands.Lines(forGM, share.tell(true))
	}
	if forGM != reply.AllText() {
		reply.Record = &commands.Record{Public: reply.AllText(), ForGM: forGM}
		reply = reply.With(logbook.Button(s.c, "Details"))
	}
	reply.Data = commands.DataOf(data)
	return reply.With(recap)
}

const skipName = "session skip"

var nextOption = &commands.Option{Name: "next", Description: "Cancel the next session, and leave the open one alone", Type: commands.Flag}

var skipCommand = &commands.Command{
	Name: skipName, Description: "Close the open session with no award or, with none open, cancel the next",
	Example: "/session skip", Options: []*commands.Option{nextOption, numberOption, atOption},
	Access: commands.GMs, Mode: commands.Plays, Run: commands.Once(numberOption, runSkip),
}

func runSkip(c *commands.Context) (commands.Reply, error) {
	if c.Flag(nextOption, false) || (load(c).Current == nil && !c.Has(numberOption)) {
		return commands.With(openNext, (*planner).runCancel)(c)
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
