package session

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

var (
	schedulePage = panel.Page{Name: "schedule", Under: pageName, ForGM: true, Stays: true, Draw: drawSchedule}
	nextPage     = panel.Page{Name: "next", Under: panel.More, Stays: true, Draw: drawNext}
)

// The ranks of the parts.
const (
	questionRank = 12
	linkRank     = 500
)

var scheduleParts = []commands.Part{
	panel.Link(pageName, linkRank, "Schedule", schedulePage.Name),
	panel.Part(panel.Top, questionRank, askIfComing),
	panel.Part(panel.More, linkRank, func(p *panel.Panel) {
		if p.Who.Character.IsPlayers(p.C.Campaign.GMs) {
			p.Offer(p.Open("Sessions", nextPage.Name))
		}
	}),
}

func drawSchedule(p *panel.Panel) error {
	plan, next := openPlanner(p.C), loadInvitation(p.C)
	p.Card.Heading = "Schedule"
	edit := p.Ask("Change the schedule", scheduleName)
	if plan.Schedule == nil {
		edit.Label = "Set a schedule"
		p.Say("With a schedule I invite the players, open each session, and end it with its checks.")
		p.Offer(panel.Main(edit))
		return nil
	}
	p.Say("Sessions end " + plan.Schedule.String() + prose.Optional(", and start at %s", plan.Schedule.Starts) + ".")
	if !plan.next.End.IsZero() {
		move := commands.Button{Label: "Move it", Route: commands.To(moveName, refTo(plan.next)).Asking()}
		cancel := commands.Button{Label: "Cancel it", Route: commands.To(skipName, nextOption.IsSet(), refTo(plan.next)), Grave: true}
		p.Card.Add(commands.Section{
			Heading: "The next session", Text: prose.If(!next.exists(), "Ends ") + plan.describe(plan.next), Fields: next.tally(),
			Buttons: []commands.Button{move, cancel},
		})
	}
	p.Offer(edit)
	if plan.Schedule.Starts == "" {
		p.Offer(p.Ask("Set the start", scheduleName, startsOption.Name))
	}
	if next.exists() {
		p.Offer(p.Run("Calendar file", calendarName))
	}
	p.Offer(commands.Button{Label: "Drop the schedule", Route: commands.To(scheduleName, whenOption.Is("off")), Grave: true})
	return nil
}

// askIfComing puts an invitation that the caller has not answered on their panel, unless a fight needs the room.
func askIfComing(p *panel.Panel) {
	c, timetable := p.C, peekTimetable(p.C)
	session := timetable.Upcoming(nil, c.Now)
	if c.IsGM() || p.Scene.Fighting() || session.Start.IsZero() || timetable.InvitationTime(session).After(c.Now) {
		return
	}
	if next := invitationTo(c, session); next.answerOf(c.User) == unanswered {
		p.Say(next.describeStart()+" Are you coming?", next.answerButtons()...)
	}
}

func drawNext(p *panel.Panel) error {
	s, next := load(p.C), loadInvitation(p.C)
	if next.exists() {
		*p.Card = next.card()
		p.Offer(next.buttons()...)
	} else {
		p.Card.Heading = prose.Dotted(markup.Clean(p.C.Campaign.Name), "sessions")
		p.Say(prose.Count(s.Ended, "session") + " ended so far. The GM has set no start for the next.")
	}
	if p.Who.Character != nil {
		p.Offer(p.C.Allowed(p.Run("I'm back", awayName, backOption.IsSet()))...)
		if p.C.Allows(p.Route(awayName)) {
			p.Offer(p.Ask("Lend my character", awayName, borrowerOption.Name))
		}
	}
	p.Offer(p.C.Allowed(recapButton(s.Opened))...)
	return nil
}
