package character

import (
	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

var listCommand = &commands.Command{
	Name: "character list", Description: "List the campaign's characters",
	Example: "/character list", Access: commands.Players, Run: runList,
}

type listData struct {
	Characters []string `json:"characters"`
}

func runList(c *commands.Context) (commands.Reply, error) {
	roster, active := Roster(c), Active(c)
	lines := []string{markup.Boldf("%s has %s", c.Campaign.Name, markup.Count(len(roster), "character"))}
	for _, heading := range roster {
		mark := ""
		if active != nil && heading.Key == commands.Key(active.ID) {
			mark = "your active character"
		}
		lines = append(lines, commands.Dotted(heading.Name, describeOwner(table.UserID(heading.Owner)), mark))
	}
	reply := commands.Whisper(lines...)
	reply.Data = commands.DataOf(listData{Names(roster)})
	return reply.With(JoinButton), nil
}
