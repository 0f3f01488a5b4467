package privacy

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/records"
	"lawspeaker/commands/scene"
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
			"This erases your characters, macros and rolls "+markup.Bold("in every server")+", and you stop being a GM. It cannot be undone.",
			"Campaigns stay for their other players, with what those did and the names of the characters they met.",
		).With(
			commands.Button{Label: "Export first", Route: commands.To(exportCommand.Name), Main: true},
			commands.Button{Label: "Erase for good", Route: commands.To(eraseName, confirmOption.Is("true"))},
		)
		reply.Data = commands.DataOf(erasedData{})
		return reply, nil
	}
	inEachServer(c, func(there *commands.Context) {
		if there.Server == commands.DirectServer(c.User) {
			there.Tx.DeleteServer()
			return
		}
		inEachCampaign(there, func() { withdraw(there) })
		there.Tx.Erase(c.User, markup.User(c.User), markup.User(storage.Erased))
	})
	reply := commands.Whisper("Your data is erased. Messages already in Discord stay there, and my host's backups hold it until they are rotated.")
	reply.Data = commands.DataOf(erasedData{true})
	return reply, nil
}

// withdraw takes the caller out of a campaign in a way that leaves it playable.
func withdraw(c *commands.Context) {
	c.Campaign.GMs = slices.DeleteFunc(c.Campaign.GMs, func(gm table.UserID) bool { return gm == c.User })
	c.SaveCampaign()
	for _, heading := range character.Enrolled(c) {
		if heading.Owner == string(c.User) {
			giveUp(c, character.Load(c, heading.Key))
		}
	}
	c.Tx.MarkTrackers()
}

// giveUp leaves an NPC to the campaign. Of any other character a retired blank remains, for whatever refers to its id.
func giveUp(c *commands.Context, own *table.Character) {
	if own.Owner = storage.Erased; !own.NPC {
		for _, fight := range records.Fights.Headings(c.Tx) {
			here := scene.LoadAt(c, fight.Key)
			if combatant := here.Playing(own.ID); combatant != nil {
				here.Dismiss(combatant)
				here.Save()
			}
		}
		key := commands.Key(own.ID)
		own = &table.Character{ID: own.ID, Owner: own.Owner, Retired: true, Sheet: c.Game.NewSheet()}
		own.Sheet.Core().Name = "Erased " + key
		records.Attendance.Delete(c.Tx, key)
		records.Banks.Delete(c.Tx, key)
	}
	character.Save(c, own)
}
