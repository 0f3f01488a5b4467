package transfer

import (
	"fmt"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

const deleteName = "campaign delete"

var (
	confirmOption = &commands.Option{
		Name: "confirm", Description: "The campaign's whole name, to delete it without being asked", Max: names.MaxLength,
	}
	// idOption keeps an old button from deleting the campaign that the channel has since taken up.
	idOption   = commands.Carried("campaign")
	keepOption = &commands.Option{Name: "keep", Type: commands.Flag, Internal: true}
)

var deleteCommand = &commands.Command{
	Name: deleteName, Description: "Delete this campaign for good. It asks first",
	Example: "/campaign delete", Options: []*commands.Option{confirmOption, idOption, keepOption},
	Access: commands.GMs, Mode: commands.Edits, Run: commands.Once(idOption, runDelete),
}

func runDelete(c *commands.Context) (commands.Reply, error) {
	name := c.Campaign.Name
	switch {
	case c.Has(keepOption):
		return commands.Whisper(markup.Bold(name) + " stays as it is."), nil
	case c.Has(idOption) && int64(c.Number(idOption, 0)) != c.Campaign.ID:
		return commands.Reply{}, refusal.Newf("That button is out of date: this channel now plays %s.", name)
	case c.Has(confirmOption) && !names.Same(c.Text(confirmOption), name):
		return commands.Reply{}, refusal.Newf("Nothing was deleted. To be sure, give the whole name: /campaign delete confirm:%s", name)
	case !c.Has(idOption) && !c.Has(confirmOption):
		return askToDelete(c), nil
	}
	channels, key := boundChannels(c), commands.Key(c.Campaign.ID)
	c.Tx.DeleteCampaign()
	c.Leave()
	for _, channel := range channels {
		commands.Bindings.Delete(c.Tx, channel)
	}
	commands.Campaigns.Delete(c.Tx, key)
	return commands.Sayf("%s deleted %s.", markup.User(c.User), markup.Bold(name)), nil
}

func askToDelete(c *commands.Context) commands.Reply {
	return commands.Whisper(
		fmt.Sprintf("Delete %s for good? Nothing can undo it. It has:", markup.Bold(c.Campaign.Name)),
		summarize(c, int(c.Tx.NextNumber())-1).String(),
		"Nothing has changed yet. To agree: "+markup.Code("/campaign delete confirm:"+c.Campaign.Name),
	).With(
		commands.Button{Label: "Export first", Route: commands.To(exportCommand.Name), Main: true},
		commands.Button{Label: "Delete", Route: commands.To(deleteName, idOption.IsNumber(c.Campaign.ID))},
		commands.Button{Label: "Keep", Route: commands.To(deleteName, keepOption.IsSet())},
	)
}
