package session

import (
	"fmt"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const endJobName = "scheduled end"

// endJob is due only while a session is open, so an end that finds none awards nothing.
var endJob = &commands.Job{
	Name:    endJobName,
	Watches: []string{records.Sessions.Name, records.Timetable.Name},
	Due:     func(c *commands.Context, ran time.Time) time.Time { return load(c).due(ran) },
	Run:     runScheduledEnd,
	Renew:   renewEnd,
}

// How long a session goes on when an undo has reopened it past its end. A table that plays by post needs a day to notice.
const (
	respiteLive   = 2 * time.Hour
	respiteByPost = 24 * time.Hour
)

func renewEnd(c *commands.Context) string {
	s := load(c)
	if s.Current == nil {
		return ""
	}
	end := s.Timetable().EndOf(s.Current)
	if end.IsZero() || end.After(c.Now) {
		return ""
	}
	if c.Campaign.Settings.PlayByPost {
		return s.extendTo(c.Now.Add(respiteByPost))
	}
	return s.extendTo(c.Now.Add(respiteLive))
}

// due is the open session's scheduled end. If the job has already run for that, it is when play has paused for long enough.
func (s *meeting) due(ran time.Time) time.Time {
	if s.Current == nil {
		return time.Time{}
	}
	end := s.Timetable().EndOf(s.Current)
	if end.IsZero() || end.After(ran) {
		return end
	}
	return s.endOfLull()
}

func (s *meeting) endOfLull() time.Time {
	last := s.Current.OpenedAt
	if played := s.c.Tx.Entries(storage.Search{AnyOf: storage.Play}, 1); len(played) > 0 {
		last = played[0].At
	}
	return last.Add(table.Lull)
}

func runScheduledEnd(c *commands.Context, ran time.Time) (commands.Reply, error) {
	s := load(c)
	if due := s.due(ran); due.IsZero() || due.After(c.Now) {
		return commands.Reply{}, nil
	}
	channel := s.Current.Channel
	if !c.Campaign.Settings.PlayByPost && s.endOfLull().After(c.Now) {
		return commands.Reply{}, c.Post(channel, s.askToEnd())
	}
	reply := s.end()
	return reply, c.Post(channel, reply.Message)
}

func (s *meeting) askToEnd() commands.Message {
	endNow := s.button("End now", endName)
	endNow.Main = true
	return commands.Message{
		Text: commands.Lines(
			fmt.Sprintf("%s, session %d was due to end, but the table is still playing.", markup.Users(s.c.Campaign.GMs), s.Current.Number),
			"It will end by itself an hour after the last action. Extend asks again in two hours; Skip closes it with no award."),
		Buttons: []commands.Button{endNow, s.button("Extend", extendName), s.button("Skip", skipName)},
		Ping:    s.c.Campaign.GMs,
	}
}

const extendName = "session extend"

var hoursOption = &commands.Option{
	Name: "hours", Description: "For how long; two unless you say", Type: commands.Number, Min: 1, Max: 24 * 14,
}

var extendCommand = &commands.Command{
	Name: extendName, Description: "Put off the end of the open session", Example: "/session extend hours:1",
	Options: []*commands.Option{hoursOption, numberOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: commands.Once(numberOption, commands.With(loadOpen, (*meeting).runExtend)),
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
