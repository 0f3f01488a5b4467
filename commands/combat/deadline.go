package combat

import (
	"cmp"
	"fmt"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

// deadlineJob reminds a table that plays by post once, halfway, and then plays the round on standing orders.
var deadlineJob = &commands.Job{
	Name:    "round deadline",
	Watches: []string{records.Fights.Name, commands.Campaigns.Name},
	Due: func(c *commands.Context, _ time.Time) (first time.Time) {
		_, fights := waitingFights(c)
		for _, fight := range fights {
			if due := dueFor(c, fight.Wait); !due.IsZero() && (first.IsZero() || due.Before(first)) {
				first = due
			}
		}
		return first
	},
	Run:   runDeadlines,
	Renew: renewDeadlines,
}

func renewDeadlines(c *commands.Context) (news string) {
	channels, fights := waitingFights(c)
	for at, fight := range fights {
		if !isOverdue(c, fight.Wait) {
			continue
		}
		fight.Wait = table.Wait{Since: c.Now, Idle: fight.Wait.Idle}
		records.Fights.Save(c.Tx, channels[at], fight)
		if !fight.Wait.Idle {
			news = commands.Lines(news, fmt.Sprintf("Round %d now waits until %s.", fight.Round, markup.Time(c.Now.Add(allowance(c)))))
		}
	}
	return news
}

func isOverdue(c *commands.Context, w table.Wait) bool {
	due := dueFor(c, w)
	return !due.IsZero() && !due.After(c.Now)
}

func allowance(c *commands.Context) time.Duration {
	return time.Duration(c.Campaign.Settings.RoundHours()) * time.Hour
}

func waitingFights(c *commands.Context) (channels []string, fights []*table.Fight) {
	if !c.Campaign.Settings.PlayByPost || allowance(c) == 0 {
		return nil, nil
	}
	return records.Fights.LoadAll(c.Tx, "", func() *table.Fight { return &table.Fight{} })
}

func dueFor(c *commands.Context, w table.Wait) time.Time {
	switch {
	case w.Since.IsZero() || (w.Reminded && w.Idle):
		return time.Time{}
	case w.Reminded:
		return w.Since.Add(allowance(c))
	default:
		return w.Since.Add(allowance(c) / 2)
	}
}

func runDeadlines(c *commands.Context, _ time.Time) (commands.Reply, error) {
	var record commands.Record
	channels, fights := waitingFights(c)
	for at, fight := range fights {
		if !isOverdue(c, fight.Wait) {
			continue
		}
		c.Channel = channels[at]
		e, err := load(c)
		if err != nil {
			return commands.Reply{}, err
		}
		reply := e.hurry()
		if reply.Text == "" {
			continue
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

// hurry moves a fight on that has waited long enough. One without two sides standing stops its clock instead.
func (e *encounter) hurry() commands.Reply {
	if len(table.InSight(e.Enemies(table.Party))) == 0 || len(e.Enemies(table.Foes)) == 0 {
		e.Wait = table.Wait{}
		e.Save()
		return commands.Reply{}
	}
	if !e.Wait.Reminded {
		return e.remind()
	}
	r := e.resolve(&resolution{WholeRound: true})
	var account table.Account
	account.Announce("Time is up for round %d, and standing orders hold.", e.Round)
	account = append(account, e.advance(r)...)
	e.Wait.Idle = true
	reply := e.recount(r, account, false)
	e.CallOn(&reply, nil)
	return reply
}

func (e *encounter) remind() commands.Reply {
	// Even if the bot was down and the reminder is late, the table has half of its time left.
	e.Wait.Reminded, e.Wait.Since = true, e.c.Now.Add(-allowance(e.c)/2)
	e.Save()
	text := fmt.Sprintf("Round %d goes on with standing orders at %s.", e.Round, markup.Time(dueFor(e.c, e.Wait)))
	if e.Wait.Idle {
		text = fmt.Sprintf("Nobody has acted in round %d, so the fight waits.", e.Round)
	}
	reply := commands.Say(markup.Bold("A reminder.") + " " + text)
	e.CallOn(&reply, nil)
	return reply
}
