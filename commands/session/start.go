package session

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var startCommand = &commands.Command{
	Name: "session start", Description: "Open a session now", Example: "/session start",
	Access: commands.GMs, Mode: commands.Plays, Run: runStart,
}

func runStart(c *commands.Context) (commands.Reply, error) {
	s := load(c)
	if s.Current != nil {
		return commands.Reply{}, refusal.Newf("Session %d is already open. /session end ends it.", s.Current.Number)
	}
	s.Open()
	reply := commands.Say(markup.Bold(s.Notice), s.describeEnd())
	if s.Ended == 0 {
		return reply, nil
	}
	return reply, s.welcome(nil)
}

// startJob invites, reminds and opens. It acts on the moments that have come since it last ran, and keeps no other state,
// so neither a restart nor an undo repeats one.
var startJob = &commands.Job{
	Name: "scheduled start", Watches: []string{records.Timetable.Name}, Due: nextMoment, Run: runMoment,
	Trackers: []*commands.Tracker{invitationTracker, eventTracker},
}

// settled is the time up to which there is nothing left to do.
func settled(timetable table.Timetable, ran time.Time) time.Time {
	if timetable.SetAt.After(ran) {
		return timetable.SetAt
	}
	return ran
}

// nextMoment passes over the sessions that ended while the bot was down.
func nextMoment(c *commands.Context, ran time.Time) time.Time {
	timetable := peekTimetable(c)
	since := settled(timetable, ran)
	for next := timetable.Next(c.Now); !next.Start.IsZero(); next = timetable.Next(next.End) {
		for _, moment := range []time.Time{timetable.InvitationTime(next), timetable.ReminderTime(next), next.Start} {
			if moment.After(since) {
				return moment
			}
		}
	}
	return time.Time{}
}

// runMoment leaves the invitation to its tracker. One that is posted late needs no reminder on its heels.
func runMoment(c *commands.Context, ran time.Time) (commands.Reply, error) {
	timetable := peekTimetable(c)
	since, next := settled(timetable, ran), timetable.Next(c.Now)
	hasCome := func(moment time.Time) bool { return moment.After(since) && !moment.After(c.Now) }
	c.Channel = timetable.Channel
	switch {
	case next.Start.IsZero():
		return commands.Reply{}, nil
	case hasCome(next.Start):
		return load(c).startOnTime(invitationTo(c, next))
	case hasCome(timetable.ReminderTime(next)) && !hasCome(timetable.InvitationTime(next)):
		return commands.Reply{}, invitationTo(c, next).remind(c.Channel)
	default:
		return commands.Reply{}, nil
	}
}

// startOnTime opens the session, unless a roll or the GM has done so already.
func (s *meeting) startOnTime(invited *invitation) (commands.Reply, error) {
	s.Open()
	var lent []string
	for _, player := range invited.with(away) {
		lent = append(lent, lend(s.c, player, true)...)
	}
	expected := table.Filter(invited.invited, func(user table.UserID) bool { return invited.answerOf(user) != away })
	headline := cmp.Or(s.Notice, fmt.Sprintf("It is time for session %d, which is open.", s.Current.Number))
	reply := commands.Say(markup.Bold(headline), s.describeEnd(), mentions(expected),
		prose.Optional("Away: %s", mentions(invited.with(away))), prose.Labelled("Played by the GM", lent)).
		With(commands.Button{Label: "My panel", Route: commands.To(commands.PlayName), Main: true})
	reply.Ping = expected
	if err := s.c.Post(s.c.Channel, reply.Message); err != nil {
		return commands.Reply{}, err
	}
	return reply, s.welcome(s.c.Campaign.GMs)
}

// welcome shows last time and asks about game time, once in a session. It notifies some with the question.
func (s *meeting) welcome(notified []table.UserID) error {
	if s.Current.Welcomed {
		return nil
	}
	s.Current.Welcomed = true
	s.Save()
	if err := s.showLastTime(); err != nil {
		return err
	}
	question := s.askAboutTime()
	question.Ping = notified
	return s.c.Post(s.c.Channel, question)
}

// showLastTime posts the recap of the latest session that was not skipped, without its log.
func (s *meeting) showLastTime() error {
	number := s.Current.Number - 1
	for ; number > 0; number-- {
		var past table.Session
		if records.PastSessions.Peek(s.c.Tx, strconv.Itoa(number), &past) && !past.Skipped {
			break
		}
	}
	if number == 0 {
		return nil
	}
	own := s.c.Route
	recap, err := s.c.Forward(recapButton(number).Route)
	s.c.Route = own
	if err != nil {
		return err
	}
	post := commands.Message{Text: commands.Lines(markup.Bold("Last time"), recap.Text)}
	if recap.Card != nil {
		post = commands.Message{Card: recap.Card, Text: recap.Text}
		post.Card.Heading = prose.Dotted("Last time", post.Card.Heading)
	}
	return s.c.Post(s.c.Channel, post)
}

func (s *meeting) askAboutTime() commands.Message {
	w := ward.Load(s.c)
	return commands.Message{
		Text: commands.Lines(
			markup.Users(s.c.Campaign.GMs)+", how much game time has passed? Wounds heal and magic points return only as it does.",
			fmt.Sprintf("It is %s. If play goes straight on, press nothing.", w.Now)),
		Buttons: []commands.Button{
			w.TimeButton("A night", w.Now.NextSunrise()), w.TimeButton("Three days", w.Now+3*table.Day),
			w.TimeButton("A week", w.Now+table.Week), w.TimeButton("A month", w.Now+table.Month),
			{Label: "Another length", Route: w.TimeRoute().Asking(commands.Insist("advance"))},
		},
	}
}
