package session

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/schedule"
)

const moveName = "session move"

var (
	toOption   = &commands.Option{Name: "to", Description: `Its new day, start or both: "Saturday", "20:00", "13 March 7pm"`}
	endsOption = &commands.Option{Name: "ends", Description: "The time of day at which it ends, if it does not keep its length"}
)

var moveCommand = &commands.Command{
	Name: moveName, Description: "Move just the next session, and keep the schedule", Example: "/session move to:Saturday",
	Options: []*commands.Option{toOption, endsOption, atOption}, Access: commands.GMs, Mode: commands.Edits,
	Run: commands.With(openNext, (*planner).runMove),
}

// openNext refuses when there is no upcoming session, or a button was made for another.
func openNext(c *commands.Context) (*planner, error) {
	p := openPlanner(c)
	if err := checkMeant(c, p.next); err != nil {
		return nil, err
	}
	if p.next.End.IsZero() {
		return nil, refusal.Newf("No further session is scheduled. /session schedule sets one.")
	}
	return p, nil
}

func (p *planner) runMove() (commands.Reply, error) {
	c := p.c
	if !c.Has(toOption) && !c.Has(endsOption) {
		return commands.Reply{}, refusal.Newf("Say where it goes, as in /session move to:Saturday.")
	}
	moved, err := p.Schedule.Moved(p.next, c.Text(toOption), c.Text(endsOption), c.Now)
	if err != nil {
		return askAbout(err, func(w schedule.Words) commands.Route {
			to := toOption.Is(prose.Join(" ", w.Days, w.Starts, w.Zone))
			return commands.To(moveName, given(to, endsOption.Is(w.Ends), refTo(p.next))...)
		})
	}
	if err := p.Move(p.next, moved, c.Now); err != nil {
		return commands.Reply{}, err
	}
	p.save()
	news := fmt.Sprintf("The next session is moved to %s.", p.describe(moved))
	if moved.Start.IsZero() {
		news = fmt.Sprintf("The next session is moved, and now ends %s.", p.describe(moved))
	}
	reply := p.announce(news, "It was "+markup.Time(p.next.Begins())+". Later sessions keep to the schedule.")
	reply.Data = commands.DataOf(moved)
	return reply, nil
}

func (p *planner) runCancel() (commands.Reply, error) {
	if err := p.Cancel(p.next, p.open, p.c.Now); err != nil {
		return commands.Reply{}, err
	}
	p.save()
	if p.next.Start.IsZero() {
		return p.announce("The session that would have ended "+markup.Time(p.next.End)+" is skipped.", load(p.c).describeEnd()), nil
	}
	return p.announce("The session that would have started "+markup.Time(p.next.Start)+" is skipped.",
		loadInvitation(p.c).describeStart()), nil
}

// announce tells of a change, and notifies those who meant to come.
func (p *planner) announce(lines ...string) commands.Reply {
	former := invitationTo(p.c, p.next)
	expecting := append(former.with(coming), former.with(maybe)...)
	reply := commands.Say(append(lines, mentions(expecting))...)
	reply.Ping = expecting
	return reply
}
