package combat

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/records"
	"lawspeaker/rules/table"
)

var tracker = &commands.Tracker{
	Follows: []string{records.Fights.Name, records.Combatants.Name},
	Shows:   []string{records.Characters.Name, commands.Campaigns.Name},
	Draw: func(c *commands.Context) (commands.Message, bool) {
		e, err := load(c)
		if err != nil {
			return commands.Message{Text: "The fight is over."}, false
		}
		return e.board(), true
	},
}

var statusCommand = &commands.Command{
	Name: "combat status", Description: "See the fight as it stands", Example: "/combat status",
	Access: commands.Players, Run: runStatus,
}

type statusData struct {
	Round      int      `json:"round"`
	Phase      string   `json:"phase"`
	Combatants []string `json:"combatants"`
	Down       []string `json:"down"`
}

func runStatus(c *commands.Context) (commands.Reply, error) {
	e, err := load(c)
	if err != nil {
		return commands.Reply{}, err
	}
	return commands.Reply{Message: e.board(), Private: true, Data: e.data()}, nil
}

func (e *encounter) data() commands.Data {
	down := slices.DeleteFunc(slices.Clone(e.Combatants), func(combatant *table.Combatant) bool { return !combatant.Down() })
	return commands.DataOf(statusData{e.Round, e.Phase, e.Names(), table.NamesOf(down)})
}

func (e *encounter) heading() string { return markup.Boldf("Round %d · %s phase", e.Round, e.Phase) }

// board puts what matters most first, since a very long tracker loses its end.
func (e *encounter) board() commands.Message {
	lines := []string{e.heading(), e.describeWait()}
	for _, side := range []table.Side{table.Party, table.Foes} {
		title := markup.Bold(strings.ToUpper(string(side[:1])) + string(side[1:]))
		for _, combatant := range e.Combatants {
			if combatant.Side == side {
				lines, title = append(lines, title, e.describe(combatant)), ""
			}
		}
	}
	return commands.Message{Text: commands.Lines(lines...), Buttons: append([]commands.Button{e.joinButton()}, e.buttons()...)}
}

func (e *encounter) describe(combatant *table.Combatant) string {
	name := combatant.Name
	if player := e.Player(combatant); player != "" {
		name += " (" + markup.User(player) + ")"
	}
	if combatant.Down() {
		return commands.Dotted(name, markup.Bold("down"))
	}
	order := ""
	if combatant.Order.Action != "" {
		order = e.describeOrder(combatant.Order)
	}
	return commands.Dotted(append([]string{name, order}, combatant.State.Status(combatant)...)...)
}

func (e *encounter) buttons() []commands.Button {
	step := stepOption.Is(e.step())
	buttons := []commands.Button{
		e.declareButton(),
		{Label: "Attack", Route: e.route(attackName, step)},
		{Label: "Next", Route: e.route(nextName, step), Main: true},
	}
	if e.beaten() != "" {
		buttons = append(buttons, commands.Button{Label: "End fight", Route: e.route(endName)})
	}
	return buttons
}

// beaten is the side that has combatants, all of them down, once no last blow is due.
func (e *encounter) beaten() table.Side {
	for _, side := range []table.Side{table.Foes, table.Party} {
		has := func(down bool) bool {
			return slices.ContainsFunc(e.Combatants, func(c *table.Combatant) bool { return c.Side == side && c.Down() == down })
		}
		if has(true) && !has(false) && len(e.rules.Due(e.Fight)) == 0 {
			return side
		}
	}
	return ""
}

func (e *encounter) describeWait() string {
	if side := e.beaten(); side != "" {
		return "None of the " + string(side) + " is standing. " + markup.Users(e.c.Campaign.GMs) + " can end the fight."
	}
	awaited := e.rules.Awaited(e.Fight)
	if len(awaited) == 0 {
		return "Waiting for " + markup.Users(e.c.Campaign.GMs) + " to press Next."
	}
	const mostNamed = 8
	who := strings.Join(table.NamesOf(awaited[:min(len(awaited), mostNamed)]), ", ")
	if len(awaited) > mostNamed {
		who += " and " + markup.Count(len(awaited)-mostNamed, "other")
	}
	return "Waiting for " + who + ": " + markup.Users(e.awaitedUsers())
}

// awaitedUsers are those who play the awaited combatants, or else the GMs.
func (e *encounter) awaitedUsers() []table.UserID {
	var users []table.UserID
	needsGM, over := false, e.beaten() != ""
	for _, combatant := range e.rules.Awaited(e.Fight) {
		if player := e.Player(combatant); player == "" {
			needsGM = true
		} else if !over && !slices.Contains(users, player) {
			users = append(users, player)
		}
	}
	if needsGM || len(users) == 0 {
		users = append(users, e.c.Campaign.GMs...)
	}
	return users
}

// callOn ends a reply by pinging whoever is newly awaited. Editing the tracker would notify nobody.
func (e *encounter) callOn(reply *commands.Reply, already []table.UserID) {
	newly := slices.DeleteFunc(e.awaitedUsers(), func(user table.UserID) bool { return slices.Contains(already, user) })
	if len(newly) == 0 && e.beaten() == "" {
		return
	}
	if reply.Record == nil {
		reply.Record = &commands.Record{Public: reply.Text}
	}
	reply.Text = commands.Lines(reply.Text, e.describeWait())
	reply.Ping = slices.DeleteFunc(newly, func(user table.UserID) bool { return user == e.c.User })
	reply.Buttons = append(e.buttons(), reply.Buttons...)
}
