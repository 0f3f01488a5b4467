package combat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var tracker = &commands.Tracker{
	Follows: []string{records.Fights.Name, records.Combatants.Name},
	Shows:   []string{records.Characters.Name, commands.Campaigns.Name},
	Draw: func(c *commands.Context) commands.Drawing {
		e, err := load(c)
		if err != nil {
			return commands.Drawing{Message: commands.Message{Card: &commands.Card{Heading: "The fight is over."}}}
		}
		drawing := commands.Drawing{Message: e.board(), Live: true}
		// By post, an old tracker would be far up the channel.
		if e.Settings.PlayByPost {
			drawing.Edition = e.Round
		}
		return drawing
	},
}

var statusCommand = &commands.Command{
	Name: "combat status", Description: "See the fight as it stands, with the figures of those whom you play", Example: "/combat status",
	Access: commands.Players, Run: commands.With(load, func(e *encounter) (commands.Reply, error) {
		board := e.board()
		board.Buttons = table.Filter(board.Buttons, e.mayPress)
		return commands.Reply{Message: board, Private: true, Data: e.data(e.Visible())}, nil
	}),
}

// mayPress reports whether one of the tracker's buttons would serve the caller. It tries no round, which could take long.
func (e *encounter) mayPress(button commands.Button) bool {
	switch button.Route.Command {
	case commands.PlayName:
		return true
	case arena.NextName, arena.EndName:
		return e.c.IsGM()
	default:
		return e.c.Allows(button.Route)
	}
}

type statusData struct {
	Round      int      `json:"round"`
	Phase      string   `json:"phase"`
	Combatants []string `json:"combatants"`
	Down       []string `json:"down"`
}

func (e *encounter) data(shown []*table.Combatant) commands.Data {
	down := table.Filter(shown, (*table.Combatant).Down)
	return commands.DataOf(statusData{Round: e.Round, Phase: e.Phase, Combatants: table.NamesOf(shown), Down: table.NamesOf(down)})
}

func (e *encounter) heading() string {
	return prose.Dotted(fmt.Sprintf("Round %d", e.Round), e.Stage(), prose.If(e.Difficulty == table.Heroic, "on d30"))
}

// crowd is the size from which the pinned tracker gives a group one line.
const crowd = 5

// board is the fight as the caller may see it. What matters most comes first, since a very long tracker loses its end.
func (e *encounter) board() commands.Message {
	w := e.Waiting()
	card := &commands.Card{Heading: e.heading(), Accent: cmp.Or(e.accent(), commands.Waiting)}
	card.Add(commands.Section{Text: w.String()})
	for _, side := range []table.Side{table.Party, table.Foes} {
		if members := table.OnSide(e.Visible(), side); len(members) > 0 {
			standing := fmt.Sprintf("%d of %d standing", countStanding(members), len(members))
			card.Add(commands.Section{Heading: prose.Dotted(prose.Capital(string(side)), standing), Text: e.describeSide(members)})
		}
	}
	own := commands.Button{Label: "My panel", Route: commands.To(commands.PlayName)}
	return commands.Message{Card: card, Buttons: slices.Concat([]commands.Button{e.joinButton()}, e.Buttons(w), []commands.Button{own})}
}

func countStanding(some []*table.Combatant) int {
	return len(table.Filter(some, (*table.Combatant).InPlay))
}

// strength counts those in sight who are still up.
func (e *encounter) strength() string {
	seen := table.InSight(e.Combatants)
	party, foes := countStanding(table.OnSide(seen, table.Party)), countStanding(table.OnSide(seen, table.Foes))
	return fmt.Sprintf("%d against %d", party, foes)
}

// accent tells how the fight has gone for the party, once all of a side in sight are down.
func (e *encounter) accent() commands.Accent {
	isBeaten := func(side table.Side) bool {
		seen := table.OnSide(table.InSight(e.Combatants), side)
		return len(seen) > 0 && countStanding(seen) == 0
	}
	switch {
	case isBeaten(table.Party):
		return commands.Bad
	case isBeaten(table.Foes):
		return commands.Good
	default:
		return commands.Neutral
	}
}

// isTracker reports whether the board is being drawn as the pinned tracker, which has no caller and is read by all.
func (e *encounter) isTracker() bool { return e.c.User == "" }

func (e *encounter) describeSide(members []*table.Combatant) string {
	groups := map[string][]*table.Combatant{}
	for _, member := range members {
		groups[member.Group] = append(groups[member.Group], member)
	}
	var lines []string
	for _, member := range members {
		group := groups[member.Group]
		if member.Group == "" {
			lines = append(lines, e.describe(member))
		} else if group[0] == member {
			lines = append(lines, e.describeGroup(group))
		}
	}
	return commands.Lines(lines...)
}

func (e *encounter) describeGroup(group []*table.Combatant) string {
	var lines []string
	name, down := group[0].Group, table.Filter(group, (*table.Combatant).Down)
	folded := len(group) >= crowd && e.isTracker()
	if folded || !strings.HasPrefix(group[0].Name, name) {
		lines = append(lines, fmt.Sprintf("%s · %d of %d standing", markup.Bold(name), countStanding(group), len(group)))
	}
	if folded && len(down) > 0 {
		lines[0] += " · down: " + arena.Names(down)
	}
	for _, member := range group {
		if !folded || member.Character != nil || (!member.Down() && (member.Morale != "" || len(e.marks(member)) > 0)) {
			lines = append(lines, e.describe(member))
		}
	}
	return commands.Lines(lines...)
}
