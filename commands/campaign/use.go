package campaign

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/founding"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
)

var whichOption = &commands.Option{
	Name: "name", Description: "Which campaign", Required: true,
	Suggest: commands.Among(func(c *commands.Context) []string { return founding.NamesOf(founding.All(c)) }),
}

var useCommand = &commands.Command{
	Name: "campaign use", Description: "Play a campaign that you run in this channel too",
	Example: "/campaign use name:The Long Road", Options: []*commands.Option{whichOption},
	Mode: commands.Edits, Run: runUse,
}

func runUse(c *commands.Context) (commands.Reply, error) {
	campaign, err := find(c, c.Text(whichOption))
	if err != nil {
		return commands.Reply{}, err
	}
	if !campaign.IsGM(c.User) {
		return commands.Reply{}, refusal.Newf("Only a GM of %s can bring it to a channel.", campaign.Name)
	}
	left, err := founding.Bind(c, campaign)
	return commands.Say("This channel and its threads now play "+markup.Bold(campaign.Name)+".", left).With(roster.JoinButton), err
}

var listCommand = &commands.Command{
	Name: "campaign list", Description: "List this server's campaigns", Example: "/campaign list", Run: runList,
}

func runList(c *commands.Context) (commands.Reply, error) {
	campaigns := founding.All(c)
	lines := []string{markup.Bold("This server has " + prose.Count(len(campaigns), "campaign"))}
	for _, campaign := range campaigns {
		here := prose.If(c.Campaign != nil && c.Campaign.ID == campaign.ID, "this channel's")
		game := c.Catalog.Game(campaign.Game)
		lines = append(lines, prose.Dotted(campaign.Name, game.Title(), "run by "+markup.Users(campaign.GMs), here))
	}
	return commands.Whisper(lines...), nil
}
