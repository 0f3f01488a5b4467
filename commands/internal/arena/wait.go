package arena

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

// awaited lists those whom the present step is waiting for: to declare, to be ready, or to strike.
func (a *Arena) awaited() (awaited []*table.Combatant) {
	if a.Phase == table.DeclarePhase {
		return table.Filter(a.Combatants, func(c *table.Combatant) bool {
			undecided := c.Order.Undecided() || (a.Settings.PlayByPost && !c.Ready && a.Player(c) != "")
			return undecided && c.Casting == nil && !a.Unattended(c) && !c.Hidden && c.CanFight()
		})
	}
	for _, strike := range a.Rules.Due(a.Fight) {
		awaited = append(awaited, strike.Attacker)
	}
	return table.InSight(awaited)
}

// beaten is the side whose members in sight are all down or have quit, once no last blow is due. It is empty if there is none.
func (a *Arena) beaten() table.Side {
	for _, side := range Sides {
		seen := table.OnSide(table.InSight(a.Combatants), side)
		standing := slices.ContainsFunc(seen, (*table.Combatant).InPlay)
		if len(seen) > 0 && !standing && len(a.Rules.Due(a.Fight)) == 0 {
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

func (a *Arena) Waiting() (w Wait) {
	w.beaten = a.beaten()
	if w.beaten == "" {
		w.awaited = a.awaited()
	}
	needsGM := len(w.awaited) == 0
	for _, combatant := range w.awaited {
		if player := a.Player(combatant); player == "" {
			needsGM = true
		} else if !slices.Contains(w.users, player) {
			w.users = append(w.users, player)
		}
	}
	if needsGM {
		w.users = append(w.users, a.GMs...)
	}
	return w
}

// Awaits reports whether it is for a combatant to act.
func (w Wait) Awaits(who *table.Combatant) bool { return slices.Contains(w.awaited, who) }

// ThisStep keeps a control from working once the fight has moved on.
func (a *Arena) ThisStep() commands.Arg { return StepOption.Is(a.step()) }

// AwaitedUsers is read before a change, so that CallOn can leave out those who had already been called.
func (a *Arena) AwaitedUsers() []table.UserID { return a.Waiting().users }

func (w Wait) String() string {
	switch {
	case w.beaten != "":
		return "None of the " + string(w.beaten) + " is standing. " + markup.Users(w.users) + " can end the fight."
	case len(w.awaited) == 0:
		return "Waiting for " + markup.Users(w.users) + " to press Next."
	default:
		return "Waiting for " + Names(w.awaited) + ": " + markup.Users(w.users)
	}
}

// CallOn ends a reply by pinging whoever is newly awaited. Editing the tracker would notify nobody.
func (a *Arena) CallOn(reply *commands.Reply, already []table.UserID) {
	if !a.Fighting() {
		return
	}
	w := a.Waiting()
	newly := table.Filter(w.users, func(user table.UserID) bool { return !slices.Contains(already, user) })
	if len(newly) == 0 && w.beaten == "" {
		return
	}
	if reply.Record == nil {
		reply.Record = &commands.Record{Public: reply.Text}
	}
	reply.Text = commands.Lines(reply.Text, w.String())
	reply.Ping = slices.DeleteFunc(newly, func(user table.UserID) bool { return user == a.c.User })
	reply.Buttons = append(a.Buttons(w), reply.Buttons...)
}

// Stir notes that someone has acted, which starts the round's clock if it is not running.
func (a *Arena) Stir() {
	if a.Settings.PlayByPost && (a.Wait.Since.IsZero() || a.Wait.Idle) {
		a.Wait = table.Wait{Since: a.c.Now}
	}
}
