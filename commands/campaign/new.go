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

// creatorRation is for those who start campaigns by a role. It counts the ones that they run, and all on the server.
var creatorRation = table.Ration{Each: 20, Crowded: 100, Full: 180}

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
	game := c.Catalog.Game(cmp.Or(gameID, c.Catalog.Games[0].ID()))
	campaign := &table.Campaign{Name: name, Game: game.ID(), GMs: []table.UserID{c.User}}
	if name == "" {
		campaign.Name = FreeName(c, "Campaign", len(all(c))+1)
	}
	left, err := Found(c, campaign)
	return commands.Lines(
		fmt.Sprintf("%s begins here: %s, run by %s.", markup.Bold(campaign.Name), game.Title(), markup.User(c.User)), left), err
}

// MayFound refuses a caller who may not start a campaign on this server.
func MayFound(c *commands.Context) error {
	var server records.ServerSettings
	records.Server.Peek(c.Tx, records.Only, &server)
	if !c.Manager && !slices.Contains(c.Roles, server.Creators) {
		return refusal.Newf("Starting a campaign takes Manage Server, or the role that a manager has named with /campaign creators.")
	}
	if len(commands.Campaigns.Headings(c.Tx)) >= mostCampaigns {
		return refusal.Newf("A server holds at most %d campaigns.", mostCampaigns)
	}
	if c.Manager {
		return nil
	}
	campaigns := all(c)
	own := slices.DeleteFunc(slices.Clone(campaigns), func(other *table.Campaign) bool { return !other.IsGM(c.User) })
	if !creatorRation.Admits(len(own), len(campaigns)) {
		return refusal.Newf("You run %d of this server's %d campaigns, and its other places are kept for other people. "+
			"Free one with /campaign delete, or ask someone with Manage Server.", len(own), len(campaigns))
	}
	return nil
}

// Found gives a new campaign its id and this channel, and enters it. It says what the channel leaves.
func Found(c *commands.Context, campaign *table.Campaign) (left string, err error) {
	if err := MayFound(c); err != nil {
		return "", err
	}
	campaign.ID = c.Tx.NewID()
	if err := rename(c, campaign, campaign.Name); err != nil {
		return "", err
	}
	if left, err = bind(c, campaign); err == nil {
		c.SaveCampaign()
	}
	return left, err
}

// FreeName returns a name that no campaign of the server has: the stem with a number from first up, or alone for 0.
func FreeName(c *commands.Context, stem string, first int) string {
	existing := namesOf(all(c))
	for number, name := first, stem; ; number = max(2, number+1) {
		if number > 0 {
			name = fmt.Sprintf("%.55s %d", stem, number)
		}
		if _, taken := names.Exact(name, existing); !taken {
			return name
		}
	}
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
