// Package play is /play: the private panel from which everything else is reached by pressing.
package play

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/markup"
)

// lastRank puts a button after those that families add.
const lastRank = 1000

var Family = &commands.Family{
	Name: commands.PlayName, Description: description,
	Commands: []*commands.Command{{
		Name: commands.PlayName, Description: description, Example: "/play",
		Options: []*commands.Option{scene.ActorOption}, Access: commands.Players, Run: run,
	}},
	Pages:     append(panel.Pages(topPage, morePage, gmPage), memberPage),
	Shortcuts: []commands.Shortcut{memberShortcut},
	Parts:     []commands.Part{againPart, checksPart, trainPart, panel.Link(panel.Top, lastRank, "More", panel.More)},
}

const description = "Open your panel, and play by pressing"

func run(c *commands.Context) (commands.Reply, error) {
	switch {
	case c.Has(scene.ActorOption):
		return topPage.Show(c)
	case c.IsGM():
		return gmPage.Show(c)
	case len(roster.Controlled(c)) == 0:
		return commands.Whisper("You have no character in " + markup.Bold(c.Campaign.Name) + " yet.").With(roster.JoinButton), nil
	default:
		return topPage.Show(c)
	}
}
