package campaign

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/founding"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var newNameOption = &commands.Option{Name: "name", Description: "What the campaign is called", Max: names.MaxLength}

var runButton = commands.Button{Label: "Run the game", Route: commands.To(commands.PlayName)}

func newCommand(game *commands.Option) *commands.Command {
	return &commands.Command{
		Name: "campaign new", Description: "Start a campaign in this channel, with you as its GM",
		Example: "/campaign new name:The Long Road", Options: []*commands.Option{newNameOption, game},
		Mode: commands.Edits,
		Run: func(c *commands.Context) (commands.Reply, error) {
			text, err := create(c, c.Text(newNameOption), c.Text(game))
			reply := commands.Say(text, "Players: press Join to get a character.",
				"GM: press Run the game. "+markup.Code("/play")+" brings that panel back at any time.")
			return reply.With(roster.JoinButton, runButton), err
		},
	}
}

func create(c *commands.Context, name, gameID string) (string, error) {
	game := c.Catalog.Game(cmp.Or(gameID, c.Catalog.Games[0].ID()))
	campaign := &table.Campaign{Name: name, Game: game.ID(), GMs: []table.UserID{c.User}}
	if name == "" {
		campaign.Name = founding.FreeName(c, "Campaign", len(founding.All(c))+1)
	}
	left, err := founding.Found(c, campaign)
	return commands.Lines(
		fmt.Sprintf("%s begins here: %s, run by %s.", markup.Bold(campaign.Name), game.Title(), markup.User(c.User)), left), err
}

func sampleCommand(game *commands.Option) *commands.Command {
	return &commands.Command{
		Name: "campaign sample", Description: "Bring in a sample party, starting a campaign if there is none here",
		Example: "/campaign sample", Options: []*commands.Option{game}, Mode: commands.Edits,
		Run: func(c *commands.Context) (commands.Reply, error) { return runSample(c, c.Text(game)) },
	}
}

func runSample(c *commands.Context, gameID string) (reply commands.Reply, err error) {
	begun := ""
	if c.Campaign == nil || (gameID != "" && gameID != c.Campaign.Game) {
		begun, err = create(c, "", gameID)
		if err != nil {
			return reply, err
		}
	}
	if !c.IsGM() {
		return reply, refusal.Newf("Only a GM of %s can bring in the sample party. For a character of your own, use /character claim.",
			c.Campaign.Name)
	}
	var party []string
	for _, sheet := range roster.MissingReadyMade(c) {
		added, err := roster.Add(c, sheet, "")
		if err != nil {
			return reply, err
		}
		party = append(party, added.Name())
		if len(party) == 1 {
			roster.Activate(c, added)
		}
	}
	if len(party) == 0 {
		return reply, refusal.Newf("The sample party is already here. See /character list.")
	}
	return commands.Say(begun,
		fmt.Sprintf("The party: %s. Players press Join to claim one.", strings.Join(party, ", ")),
		fmt.Sprintf("The GM is playing %s. Try %s.", party[0], markup.Code("/roll ride")),
	).With(roster.JoinButton), nil
}
