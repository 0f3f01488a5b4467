package call

import (
	"cmp"
	"fmt"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// deadlineJob gives a call by post as long as a round: one reminder halfway, and then the bot rolls for the rest.
var deadlineJob = &commands.Job{
	Name: "call deadline", Watches: []string{Calls.Name, commands.Campaigns.Name},
	Due: func(c *commands.Context, _ time.Time) (first time.Time) {
		for _, each := range timedCalls(c) {
			if due := each.due(c); first.IsZero() || due.Before(first) {
				first = due
			}
		}
		return first
	},
	Run: runDeadlines, Renew: renewDeadlines,
}

// allowance is zero where calls wait for ever.
func allowance(c *commands.Context) time.Duration {
	if !c.Campaign.Settings.PlayByPost {
		return 0
	}
	return time.Duration(c.Campaign.Settings.RoundHours()) * time.Hour
}

func (call *Call) deadline(c *commands.Context) time.Time { return call.Since.Add(allowance(c)) }

func (call *Call) due(c *commands.Context) time.Time {
	if call.Reminded {
		return call.deadline(c)
	}
	return call.Since.Add(allowance(c) / 2)
}

func (call *Call) describeDeadline(c *commands.Context) string {
	return prose.If(allowance(c) > 0, fmt.Sprintf("I roll for anyone who has not by %s.", markup.Time(call.deadline(c))))
}

// A placedCall is a call with its channel.
type placedCall struct {
	*Call
	channel string
}

// allCalls depends on none of them.
func allCalls(c *commands.Context) (all []placedCall) {
	for _, heading := range Calls.Headings(c.Tx) {
		var open []*Call
		Calls.Peek(c.Tx, heading.Key, &open)
		for _, call := range open {
			all = append(all, placedCall{Call: call, channel: heading.Key})
		}
	}
	return all
}

func timedCalls(c *commands.Context) []placedCall {
	if allowance(c) == 0 {
		return nil
	}
	return table.Filter(allCalls(c), func(each placedCall) bool { return !each.Since.IsZero() })
}

func overdueCalls(c *commands.Context) []placedCall {
	return table.Filter(timedCalls(c), func(each placedCall) bool { return !each.due(c).After(c.Now) })
}

func renewDeadlines(c *commands.Context) (news string) {
	here := c.Channel
	for _, each := range overdueCalls(c) {
		each.Since, each.Reminded, c.Channel = c.Now, false, each.channel
		each.save(c)
		news = commands.Lines(news, fmt.Sprintf("The call for %s now waits until %s.", each.Title, markup.Time(each.deadline(c))))
	}
	c.Channel = here
	return news
}

func runDeadlines(c *commands.Context, _ time.Time) (commands.Reply, error) {
	var record commands.Record
	for _, each := range overdueCalls(c) {
		c.Channel, c.Args = each.channel, nil
		reply, err := resume(c, scene.Load(c), each.Call).hurry()
		if err != nil {
			return commands.Reply{}, err
		}
		told := cmp.Or(reply.Record, &commands.Record{Public: reply.Text})
		record.Public = commands.Lines(record.Public, told.Public)
		record.ForGM = commands.Lines(record.ForGM, cmp.Or(told.ForGM, told.Public))
		if err := c.Post(c.Channel, reply.Message); err != nil {
			return commands.Reply{}, err
		}
	}
	return commands.Reply{Record: &record}, nil
}

func (r *answering) hurry() (commands.Reply, error) {
	c, party := r.c, r.awaited(r.c, r.Scene)
	if r.Reminded || len(party) == 0 {
		r.remark = "Time is up, so I have rolled for the rest."
		return r.rollFor(party)
	}
	// Even if the bot was down and the reminder is late, the table has half of its time left.
	r.Reminded, r.Since = true, c.Now.Add(-allowance(c)/2)
	r.save(c)
	players := r.players(party)
	reply := commands.Say(markup.Bold("A reminder.")+" The call for "+r.Title+" is still open. "+r.describeDeadline(c),
		prose.Dotted(prose.Labelled("Waiting for", table.NamesOf(party)), markup.Users(players))).With(r.buttons()...)
	reply.Ping = players
	return reply, nil
}
