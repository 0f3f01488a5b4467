// Package privacy is /privacy.
//
// It knows a user's own documents by a rule, so a new kind needs no code here: they have the user
// as their key, as a part of it between slashes, or as the owner in their heading.
package privacy

import (
	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
)

var Families = []*commands.Family{{
	Name: "privacy", Description: "See, export or erase what is stored about you",
	Commands: []*commands.Command{showCommand, exportCommand, eraseCommand},
}}

var showCommand = &commands.Command{
	Name: "privacy show", Description: "Read what is stored about you, and for how long", Example: "/privacy show",
	Run: func(*commands.Context) (commands.Reply, error) {
		return commands.Whisper(
			markup.Bold("What I store about you"),
			"Your Discord id, your characters, macros, notes and pictures, whether you come to the next session, "+
				"and each command of yours that rolled or changed something, "+
				"with its result. I cannot read messages, but for one that someone saves as a note.",
			"A roll outside a campaign goes after a day. All that a server has goes 30 days after I am removed from it. "+
				"My host's backups hold it a little longer.",
		).With(
			commands.Button{Label: "Export my data", Route: commands.To(exportCommand.Name)},
			commands.Button{Label: "Erase my data", Route: commands.To(eraseName)},
		), nil
	},
}

// inEachServer gives work the command as it would be in each server that knows the caller, outside any campaign.
func inEachServer(c *commands.Context, work func(there *commands.Context)) {
	for _, server := range c.Tx.ServersOf(c.User) {
		c.Tx.Visit(server, func() {
			there := *c
			there.Server, there.Campaign = server, nil
			work(&there)
		})
	}
}

// inEachCampaign enters the server's campaigns in turn.
func inEachCampaign(c *commands.Context, work func()) {
	_, campaigns := commands.Campaigns.LoadAll(c.Tx, "", func() *table.Campaign { return new(table.Campaign) })
	for _, campaign := range campaigns {
		// A visit of its own keeps what work touches apart from the other campaigns', for the journal.
		c.Tx.Visit(c.Server, func() {
			c.Enter(campaign)
			work()
		})
	}
	c.Leave()
}
