package founding

import (
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const MaxGMs = 25

const maxCampaigns = 200

// creatorRation is for those who start campaigns by a role. It counts the ones that they run, and all on the server.
var creatorRation = table.Ration{Each: 20, Crowded: 100, Full: 180}

func MayFound(c *commands.Context) error {
	var server records.ServerSettings
	records.Server.Peek(c.Tx, records.Only, &server)
	if !c.Manager && !slices.Contains(c.Roles, server.Creators) {
		return refusal.Newf("Starting a campaign takes Manage Server, or the role that a manager has named with /campaign creators.")
	}
	if len(commands.Campaigns.Headings(c.Tx)) >= maxCampaigns {
		return refusal.Newf("A server holds at most %d campaigns.", maxCampaigns)
	}
	if c.Manager {
		return nil
	}
	campaigns := All(c)
	own := table.Filter(campaigns, func(other *table.Campaign) bool { return other.IsGM(c.User) })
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
	if err := Rename(c, campaign, campaign.Name); err != nil {
		return "", err
	}
	left, err = Bind(c, campaign)
	if err == nil {
		c.SaveCampaign()
	}
	return left, err
}

// FreeName returns a name that no campaign of the server has: the stem with a number from first up, or alone for 0.
func FreeName(c *commands.Context, stem string, first int) string {
	existing := NamesOf(All(c))
	for number, name := first, stem; ; number = max(2, number+1) {
		if number > 0 {
			name = fmt.Sprintf("%.55s %d", stem, number)
		}
		if _, taken := names.Exact(name, existing); !taken {
			return name
		}
	}
}
