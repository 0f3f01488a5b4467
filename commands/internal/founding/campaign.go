// Package founding starts campaigns, names them and gives them channels.
package founding

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// All lists the server's campaigns by name, the caller's own first.
func All(c *commands.Context) []*table.Campaign {
	var own, others []*table.Campaign
	for _, heading := range commands.Campaigns.Headings(c.Tx) {
		var campaign table.Campaign
		commands.Campaigns.Peek(c.Tx, heading.Key, &campaign)
		if campaign.IsGM(c.User) {
			own = append(own, &campaign)
		} else {
			others = append(others, &campaign)
		}
	}
	byName := func(a, b *table.Campaign) int { return strings.Compare(a.Name, b.Name) }
	slices.SortFunc(own, byName)
	slices.SortFunc(others, byName)
	return append(own, others...)
}

// NamesOf lists the names of some campaigns.
func NamesOf(campaigns []*table.Campaign) []string {
	return prose.Each(campaigns, func(campaign *table.Campaign) string { return campaign.Name })
}

// Rename gives a campaign a name that no other on the server has.
func Rename(c *commands.Context, campaign *table.Campaign, name string) (err error) {
	campaign.Name, err = names.Tidy("campaign", name)
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(All(c), func(other *table.Campaign) bool { return other.ID == campaign.ID })
	if taken, ok := names.Exact(name, NamesOf(others)); ok {
		return refusal.Newf("This server already has a campaign called %s. Choose another name, or bring that one here with /campaign use.",
			taken)
	}
	return nil
}

// Bind gives this channel to a campaign, and says what it leaves. Only a campaign's own GM can give its channel away.
func Bind(c *commands.Context, campaign *table.Campaign) (left string, err error) {
	if earlier := c.Campaign; earlier != nil && earlier.ID != campaign.ID {
		if !c.IsGM() {
			return "", refusal.Newf("This channel belongs to %s, which you do not run. Use a free channel.", earlier.Name)
		}
		if records.Fights.Peek(c.Tx, c.Channel, &table.Fight{}) {
			return "", refusal.Newf("%s has a fight going on here. End it first, with /combat end.", earlier.Name)
		}
		left = earlier.Name + " is kept as it was. " + markup.Code("/campaign use") + " brings it back here."
	}
	c.Enter(campaign)
	commands.Bindings.Save(c.Tx, c.Channel, &campaign.ID)
	return left, nil
}
