package session

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

// GMPanel is the GM's part of /play for opening and ending sessions.
var GMPanel = &commands.Family{
	Name:  commands.PlayName,
	Pages: panel.Pages(panel.Page{Name: pageName, Under: panel.GM, ForGM: true, Draw: drawPage}),
	Parts: []commands.Part{panel.Part(panel.GM, 50, offerStart), panel.Link(panel.GM, 160, "Session", pageName)},
}

const pageName = "session"

func startButton() commands.Button {
	return commands.Button{Label: "Start the session", Route: commands.To(startCommand.Name), Main: true}
}

func recapButton(session int) commands.Button {
	return commands.Button{Label: "Recap", Route: commands.To("session recap", numberOption.IsNumber(int64(session)))}
}

// offerStart leaves the first session to the GM's first steps.
func offerStart(p *panel.Panel) {
	if s := load(p.C); s.Current == nil && s.Opened > 0 {
		p.Say("No session is open.", startButton())
	}
}

func drawPage(p *panel.Panel) error {
	s := load(p.C)
	if s.Current == nil {
		p.Card.Heading = "No session is open"
		p.Say(prose.Count(s.Ended, "session") + " ended so far.")
		p.Offer(startButton())
		p.Offer(p.C.Allowed(recapButton(s.Opened))...)
		return nil
	}
	p.Card.Heading = fmt.Sprintf("Session %d", s.Current.Number)
	s.addAttendance(p)
	end, skip := s.button("End the session", endName), s.button("End with no award", skipName)
	end.Main, skip.Grave = true, true
	p.Offer(end, commands.Button{Label: "End, naming the award", Route: end.Route.Asking(commands.Insist(checksOption.Name))}, skip)
	if !s.nextEnd().IsZero() {
		p.Say("It ends "+markup.Time(s.nextEnd())+".", p.Ask("Extend", extendName))
	}
	p.Offer(recapButton(s.Current.Number))
	return nil
}

func (s *meeting) addAttendance(p *panel.Panel) {
	var present, absent []commands.Choice
	for _, who := range p.Scene.Party() {
		choice := commands.Choice{Label: who.Name, Value: roster.Ref(who.Character).Value}
		if records.Attendance.Get(s.c.Tx, commands.Key(who.CharacterID)).Present {
			present = append(present, choice)
		} else {
			absent = append(absent, choice)
		}
	}
	label := func(choice commands.Choice) string { return choice.Label }
	p.Say(commands.Lines(
		commands.Headed("Attending", prose.Each(present, label)...), commands.Headed("Not yet", prose.Each(absent, label)...),
		"Whoever rolls, casts or fights attends, and gets the session's checks."))
	mark := func(isPresent string) commands.Route {
		return commands.To(attendCommand.Name, presentOption.Is(isPresent)).Picking(roster.Option.Name).ReturningTo(pageName)
	}
	p.AddMenu(commands.Menu{Prompt: "Mark present", Route: mark("true"), Choices: absent})
	p.AddMenu(commands.Menu{Prompt: "Mark absent", Route: mark("false"), Choices: present})
}
