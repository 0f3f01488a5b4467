package play

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

var memberOption = &commands.Option{Name: "member", Type: commands.User, Required: true}

// memberPage is where the context menu on a member leads.
var memberPage = &commands.Command{
	Name: commands.ToPage("member").Command, Example: "/play",
	Options: []*commands.Option{memberOption}, Access: commands.Players, Run: runMember,
}

var memberShortcut = commands.Shortcut{Label: "Character", Route: commands.To(memberPage.Name, memberOption.Is(""))}

// runMember opens the panel of a member's character for whoever may play them, and shows others only what the table knows.
func runMember(c *commands.Context) (commands.Reply, error) {
	member := table.UserID(c.Text(memberOption))
	if member == c.User {
		return run(c)
	}
	character := roster.ActiveOf(c, member)
	switch {
	case character == nil || character.NPC || !c.Knows(character):
		return commands.Whisper(markup.User(member) + " plays no character in " + markup.Bold(c.Campaign.Name) + "."), nil
	case c.Plays(character):
		roster.Pin(c, character)
		return topPage.Show(c)
	default:
		reply := commands.Whisper()
		reply.Card = &commands.Card{Heading: markup.Clean(character.Name())}
		reply.Card.Add(commands.Section{Text: "Played by " + markup.User(member) + "."})
		roster.AddLikeness(c, &reply.Message, character)
		return reply, nil
	}
}
