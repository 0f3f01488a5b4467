package character

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

var recipientOption = &commands.Option{Name: "to", Description: "The new owner", Type: commands.User, Required: true}

var giveCommand = &commands.Command{
	Name: "character give", Description: "Hand a character over to someone else for good",
	Example: "/character give to:@player character:Priscus", Options: []*commands.Option{recipientOption, ownedOption(roster.ByName)},
	Access: commands.Players, Mode: commands.Edits, Run: runGive,
}

type ownerData struct {
	Character string       `json:"character"`
	Owner     table.UserID `json:"owner"`
	Retired   bool         `json:"retired"`
}

func dataOfOwner(character *table.Character) commands.Data {
	return commands.DataOf(ownerData{Character: character.Name(), Owner: character.Owner, Retired: character.Retired})
}

// optionAmong is Option with other suggestions.
func optionAmong(description string, candidates func(*commands.Context) []string) *commands.Option {
	return &commands.Option{Name: roster.Option.Name, Description: description, Suggest: commands.Among(candidates)}
}

// ownedOption suggests those of a list whom the caller may give away, retire or overwrite.
func ownedOption(list func(*commands.Context) []storage.Heading) *commands.Option {
	return optionAmong(roster.Option.Description, func(c *commands.Context) []string {
		isOwned := func(heading storage.Heading) bool { return c.Controls(table.UserID(heading.Owner)) }
		return roster.Names(table.Filter(roster.OwnFirst(c, list(c)), isOwned))
	})
}

func runGive(c *commands.Context) (commands.Reply, error) {
	character, err := roster.UnlessRetired(roster.ChosenToOwn(c, "give them away"))
	if err != nil {
		return commands.Reply{}, err
	}
	recipient := table.UserID(c.Text(recipientOption))
	if recipient == character.Owner {
		return commands.Reply{}, refusal.Newf("%s already belongs to them.", character.Name())
	}
	character.Sponsor = cmp.Or(roster.SponsorOf(character), c.User)
	character.Owner, character.Away, character.LentTo = recipient, false, ""
	character.NPC = character.NPC && c.Campaign.IsGM(recipient)
	roster.Save(c, character)
	next := ""
	if active := roster.ActiveOf(c, recipient); active == nil && !character.NPC {
		records.Seats.Save(c.Tx, string(recipient), &records.Seat{Active: character.ID})
	} else if active != nil && active.ID != character.ID {
		next = "To switch to them: " + markup.Code("/character use "+character.Name())
	}
	reply := commands.Say(markup.Bold(character.Name())+" now belongs to "+markup.User(recipient)+".", next)
	reply.Data = dataOfOwner(character)
	reply.Private = character.NPC
	if !reply.Private && recipient != c.User {
		reply.Ping = []table.UserID{recipient}
	}
	return reply, nil
}
