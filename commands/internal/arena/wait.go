package arena

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

// awaited lists those whom the present step is waiting for: to declare, to be ready, or to strike.
func (e *Arena) awaited() (awaited []*table.Combatant) {
	if e.Phase == table.DeclarePhase {
		return Keep(e.Combatants, func(c *table.Combatant) bool {
			undecided := c.Order.Undecided() || (e.Settings.PlayByPost && !c.Ready && e.Player(c) != "")
			return undecided && c.Casting == nil && !e.Unattended(c) && !c.Hidden && c.State.Unable(c) == ""
		})
	}
	for _, strike := range e.Rules.Due(e.Fight) {
		awaited = append(awaited, strike.Attacker)
	}
	return table.InSight(awaited)
}

// beaten is the side of which the players see some, all of them down, once no last blow is due.
func (e *Arena) beaten() table.Side {
	for _, side := range []table.Side{table.Foes, table.Party} {
		has := func(down bool) bool {
			return slices.ContainsFunc(e.Combatants, func(c *table.Combatant) bool { return c.Side == side && !c.Hidden && c.Down() == down })
		}
		if has(true) && !has(false) && len(e.Rules.Due(e.Fight)) == 0 {
			return side
		}
	}
	return ""
}

// A Wait is who must act next.
type Wait struct {
	beaten  table.Side
	awaited []*table.Combatant
	// users play the awaited combatants, or else are the GMs.
	users []table.UserID
}

func (e *Arena) Waiting() (w Wait) {
	if w.beaten = e.beaten(); w.beaten == "" {
		w.awaited = e.awaited()
	}
	needsGM := len(w.awaited) == 0
	for _, combatant := range w.awaited {
		if player := e.Player(combatant); player == "" {
			needsGM = true
		} else if !slices.Contains(w.users, player) {
			w.users = append(w.users, player)
		}
	}
	if needsGM {
		w.users = append(w.users, e.GMs...)
	}
	return w
}

func (e *Arena) AwaitedUsers() []table.UserID { return e.Waiting().users }

func (w Wait) String() string {
	switch {
	case w.beaten != "":
		return "None of the " + string(w.beaten) + " is standing. " + markup.Users(w.users) + " can end the fight."
	case len(w.awaited) == 0:
		return "Waiting for " + markup.Users(w.users) + " to press Next."
	default:
		return "Waiting for " + List(w.awaited) + ": " + markup.Users(w.users)
	}
}

func (e *Arena) Buttons(w Wait) []commands.Button {
	step := StepOption.Is(e.step())
	buttons := []commands.Button{e.DeclareButton()}
	if e.Settings.PlayByPost && e.Phase == table.DeclarePhase {
		buttons = append(buttons, commands.Button{Label: "Ready", Route: e.Route(ReadyName, step)})
	}
	buttons = append(buttons,
		commands.Button{Label: "Attack", Route: e.Route(AttackName, step)},
		commands.Button{Label: "Next", Route: e.Route(NextName, step), Main: true},
		commands.Button{Label: "Whole round", Route: e.Route(NextName, step, RoundOption.IsSet())},
	)
	if w.beaten != "" {
		buttons = append(buttons, commands.Button{Label: "End fight", Route: e.Route(EndName)})
	}
	return buttons
}

// CallOn ends a reply by pinging whoever is newly awaited. Editing the tracker would notify nobody.
func (e *Arena) CallOn(reply *commands.Reply, already []table.UserID) {
	if !e.Fighting() {
		return
	}
	w := e.Waiting()
	newly := slices.DeleteFunc(slices.Clone(w.users), func(user table.UserID) bool { return slices.Contains(already, user) })
	if len(newly) == 0 && w.beaten == "" {
		return
	}
	if reply.Record == nil {
		reply.Record = &commands.Record{Public: reply.Text}
	}
	reply.Text = commands.Lines(reply.Text, w.String())
	reply.Ping = slices.DeleteFunc(newly, func(user table.UserID) bool { return user == e.c.User })
	reply.Buttons = append(e.Buttons(w), reply.Buttons...)
}
