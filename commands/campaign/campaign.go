// Package campaign is /campaign: starting one, binding it to channels, and choosing who runs it and how.
package campaign

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/founding"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// Family is /campaign, for a catalog with these games.
func Family(games []table.Game) *commands.Family {
	game := &commands.Option{Name: "game", Description: "The rules to play by; " + games[0].ID() + " unless you say"}
	for _, each := range games {
		game.Choices = append(game.Choices, each.ID())
	}
	return &commands.Family{
		Name: "campaign", Description: "Start and run a campaign",
		Pages: panel.Pages(settingsPage, settingPage),
		Parts: []commands.Part{panel.Link(panel.GM, 180, "Settings", panel.Settings), panel.Part(panel.Settings, 900, offerUpkeep)},
		Kinds: []storage.Stored{commands.GameSettings},
		Commands: []*commands.Command{
			newCommand(game), sampleCommand(game), useCommand, listCommand, settingsCommand, gmCommand, creatorsCommand,
		},
	}
}

func find(c *commands.Context, query string) (*table.Campaign, error) {
	campaigns := founding.All(c)
	return names.Pick("campaign", query, campaigns, founding.NamesOf(campaigns))
}
