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
	all := commands.Campaigns.PeekAll(c.Tx, "", func() *table.Campaign { return new(table.Campaign) })
	slices.SortFunc(all, func(a, b *table.Campaign) int { return strings.Compare(a.Name, b.Name) })
	isOwn := func(campaign *table.Campaign) bool { return campaign.IsGM(c.User) }
	own := table.Filter(all, isOwn)
	return append(own, slices.DeleteFunc(all, isOwn)...)
}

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

// The longest deadlines: for checks, and for a round.
const (
	MaxDeadlineDays  = 365
	MaxDeadlineHours = 24 * 14
)

// AreSound reports whether settings from outside are ones that a GM could have chosen.
func AreSound(s table.Settings) bool {
	return min(s.ChecksDeadline, s.RoundHours()) >= 0 && s.ChecksDeadline <= MaxDeadlineDays && s.RoundHours() <= MaxDeadlineHours
}
