package combat

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/table"
)

var tracker = &commands.Tracker{
	Follows: []string{records.Fights.Name, records.Combatants.Name},
	Shows:   []string{records.Characters.Name, commands.Campaigns.Name},
	Draw: func(c *commands.Context) commands.Drawing {
		e, err := load(c)
		if err != nil {
			return commands.Drawing{Message: commands.Message{Text: "The fight is over."}}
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
		return commands.Reply{Message: e.board(), Private: true, Data: e.data(e.Visible())}, nil
	}),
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
	heading := fmt.Sprintf("Round %d · %s", e.Round, e.Stage())
	if e.Difficulty == table.Heroic {
		heading += " · on d30"
	}
	return heading
}
