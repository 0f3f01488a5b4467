package character

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var listCommand = &commands.Command{
	Name: "character list", Description: "List the campaign's characters",
	Example: "/character list", Access: commands.Players, Run: runList,
}

type listData struct {
	Characters []string `json:"characters"`
	Retired    []string `json:"retired"`
}

func runList(c *commands.Context) (commands.Reply, error) {
	active, data := roster.Active(c), listData{Characters: []string{}, Retired: []string{}}
	menu := commands.Menu{Prompt: "Play another of yours", Route: commands.To(useName, roster.Option.Is(""))}
	var lines []string
	for _, heading := range roster.OwnFirst(c, roster.Enrolled(c)) {
		character, mark := roster.Peek(c, heading.Key), ""
		switch {
		case character.NPC && !c.Plays(character):
			continue
		case character.Retired:
			data.Retired = append(data.Retired, heading.Name)
			continue
		case active != nil && character.ID == active.ID:
			mark = "your active character"
		case character.Owner == c.User || character.Player() == c.User:
			menu.Choices = append(menu.Choices, commands.Choice{Label: heading.Name, Value: roster.Ref(character).Value})
		}
		data.Characters = append(data.Characters, heading.Name)
		lines = append(lines, prose.Dotted(heading.Name, describeStanding(character), mark, describeWait(character)))
	}
	if len(data.Retired) > 0 {
		lines = append(lines, "Retired: "+prose.Dotted(data.Retired...))
	}
	title := markup.Boldf("%s has %s", c.Campaign.Name, prose.Count(len(data.Characters), "character"))
	reply := commands.Whisper(title, commands.Lines(lines...))
	reply.Data = commands.DataOf(data)
	reply.AddMenu(menu)
	return reply.With(roster.JoinButton), nil
}

// describeStanding says whose a character is, and who plays them now.
func describeStanding(character *table.Character) string {
	owner := "unclaimed"
	if character.Owner != "" {
		owner = markup.User(character.Owner)
	}
	switch {
	case character.Retired:
		return prose.Dotted(owner, "retired")
	case !character.IsKnown():
		return prose.Dotted("NPC", "unknown to the players")
	case character.NPC:
		return "NPC"
	case character.Away && character.LentTo != "":
		return prose.Dotted(owner, "lent to "+markup.User(character.LentTo))
	case character.Away:
		return prose.Dotted(owner, "away")
	default:
		return owner
	}
}

func describeWait(character *table.Character) string {
	return prose.If(character.Waits(), "waits for approval")
}

const useName = "character use"

var useCommand = &commands.Command{
	Name: useName, Description: "Choose the character that your commands mean",
	Example: "/character use character:Priscus",
	Options: []*commands.Option{{Name: roster.Option.Name, Description: "Which character", Required: true, Suggest: roster.Option.Suggest}},
	Access:  commands.Players, Mode: commands.Edits, Run: runUse,
}

func runUse(c *commands.Context) (commands.Reply, error) {
	character, err := roster.Chosen(c)
	if err != nil {
		return commands.Reply{}, err
	}
	roster.Activate(c, character)
	return commands.Whisper(markup.Bold(character.Name()) + " is now your active character."), nil
}
