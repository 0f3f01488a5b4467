package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/records"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const mostCampaigns = 200

var newNameOption = &commands.Option{Name: "name", Description: "What the campaign is called", Max: names.MaxLength}

func newCommand(game *commands.Option) *commands.Command {
	return &commands.Command{
		Name: "campaign new", Description: "Start a campaign in this channel, with you as its GM",
		Example: "/campaign new name:The Long Road", Options: []*commands.Option{newNameOption, game},
		Mode: commands.Edits,
		Run: func(c *commands.Context) (commands.Reply, error) {
			text, err := create(c, c.Text(newNameOption), c.Text(game))
			return commands.Say(text, "Players: press Join to get a character.").With(character.JoinButton), err
		},
	}
}

func create(c *commands.Context, name, gameID string) (string, error) {
	var server records.ServerSettings
	records.Server.Peek(c.Tx, records.Only, &server)
	if !c.Manager && !slices.Contains(c.Roles, server.Creators) {
		return "", refusal.Newf("Starting a campaign takes Manage Server, or the role that a manager has named with /campaign creators.")
	}
	existing := namesOf(all(c))
	if len(existing) >= mostCampaigns {
		return "", refusal.Newf("A server holds at most %d campaigns.", mostCampaigns)
	}
	game := c.Catalog.Game(cmp.Or(gameID, c.Catalog.Games[0].ID()))
	campaign := &table.Campaign{ID: c.Tx.NewID(), Game: game.ID(), GMs: []table.UserID{c.User}}
	for number := len(existing) + 1; name == ""; number++ {
		if _, taken := names.Exact(fmt.Sprint("Campaign ", number), existing); !taken {
			name = fmt.Sprint("Campaign ", number)
		}
	}
	if err := rename(c, campaign, name); err != nil {
		return "", err
	}
	left, err := bind(c, campaign)
	if err != nil {
		return "", err
	}
	save(c)
	return commands.Lines(
		fmt.Sprintf("%s begins here: %s, run by %s.", markup.Bold(campaign.Name), game.Title(), markup.User(c.User)), left), nil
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
		if begun, err = create(c, "", gameID); err != nil {
			return reply, err
		}
	}
	if !c.IsGM() {
		return reply, refusal.Newf("Only a GM of %s can bring in the sample party. For a character of your own, use /character claim.", c.Campaign.Name)
	}
	var party []string
	for _, sheet := range character.MissingReadyMade(c) {
		added, err := character.Add(c, sheet, "")
		if err != nil {
			return reply, err
		}
		if party = append(party, added.Name()); len(party) == 1 {
			character.Activate(c, added)
		}
	}
	if len(party) == 0 {
		return reply, refusal.Newf("The sample party is already here. See /character list.")
	}
	return commands.Say(begun,
		fmt.Sprintf("The party: %s. Players press Join to claim one.", strings.Join(party, ", ")),
		fmt.Sprintf("The GM is playing %s. Try %s.", party[0], markup.Code("/roll ride")),
	).With(character.JoinButton), nil
}
