package privacy

import (
	"errors"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const eraseName = "privacy erase"

var confirmOption = &commands.Option{Name: "confirm", Description: "Yes, erase it all, for good", Type: commands.Flag}

var eraseCommand = &commands.Command{
	Name: eraseName, Description: "Erase all that is stored about you, in every server. It asks first",
	Example: "/privacy erase", Options: []*commands.Option{confirmOption}, Mode: commands.Edits, Run: runErase,
}

type erasedData struct {
	Erased bool `json:"erased"`
}

func runErase(c *commands.Context) (commands.Reply, error) {
	if !c.Flag(confirmOption, false) {
		reply := commands.Whisper(
			"This erases the characters that you made, your macros and your rolls "+markup.Bold("in every server")+
				", and you stop being a GM. It cannot be undone.",
			"Campaigns stay for their other players. A character that you claimed or were given is unclaimed again, "+
				"and what yours had from the party goes back to it.",
		).With(
			commands.Button{Label: "Export first", Route: commands.To(exportCommand.Name), Main: true},
			commands.Button{Label: "Erase for good", Route: commands.To(eraseName, confirmOption.Is("true"))},
		)
		reply.Data = commands.DataOf(erasedData{})
		return reply, nil
	}
	var failure error
	inEachServer(c, func(there *commands.Context) { failure = errors.Join(failure, eraseHere(there)) })
	if failure != nil {
		return commands.Reply{}, failure
	}
	reply := commands.Whisper("Your data is erased. Messages already in Discord stay there, " +
		"and my host's backups hold it until they are rotated.")
	reply.Data = commands.DataOf(erasedData{Erased: true})
	return reply, nil
}

func eraseHere(c *commands.Context) (err error) {
	if c.Server == commands.DirectServer(c.User) {
		c.Tx.DeleteServer()
		return nil
	}
	blankCampaign := func() *table.Campaign { return new(table.Campaign) }
	commands.Campaigns.Revise(c.Tx, c.User, blankCampaign, func(_ string, states []*table.Campaign) {
		for _, campaign := range states {
			campaign.GMs = slices.DeleteFunc(campaign.GMs, func(gm table.UserID) bool { return gm == c.User })
		}
	})
	blanked := map[int64][]string{}
	inEachCampaign(c, func() { blanked[c.Campaign.ID] = withdraw(c) })
	c.Tx.Erase(c.User, markup.User(c.User), markup.User(storage.Erased))
	inEachCampaign(c, func() { err = errors.Join(err, settle(c, blanked[c.Campaign.ID])) })
	return err
}
