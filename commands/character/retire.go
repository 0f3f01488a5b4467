package character

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const retireName = "character retire"

var (
	// enrolledOption also offers the retired.
	enrolledOption = ownedOption(roster.Enrolled)
	backOption     = &commands.Option{Name: "back", Description: "Bring a retired character back into play", Type: commands.Flag}
)

var retireCommand = &commands.Command{
	Name: retireName, Description: "Take a character out of play, or bring one back; the sheet is kept",
	Example: "/character retire character:Priscus", Options: []*commands.Option{enrolledOption, backOption},
	Access: commands.Players, Mode: commands.Edits, Run: runRetire,
}

func runRetire(c *commands.Context) (commands.Reply, error) {
	back := c.Flag(backOption, false)
	if back && !c.Has(roster.Option) {
		return commands.Reply{}, refusal.Newf("Say who comes back, as in /character retire character:Priscus back:true.")
	}
	character, err := roster.ChosenToOwn(c, "retire them")
	if err != nil {
		return commands.Reply{}, err
	}
	change := retire
	if back {
		change = bringBack
	}
	reply, err := change(c, character)
	if err != nil {
		return commands.Reply{}, err
	}
	roster.Save(c, character)
	reply.Private, reply.Data = character.NPC, dataOfOwner(character)
	return reply, nil
}

func retire(c *commands.Context, character *table.Character) (commands.Reply, error) {
	if _, err := roster.UnlessRetired(character, nil); err != nil {
		return commands.Reply{}, err
	}
	if character.Fighting {
		return commands.Reply{}, refusal.Newf(
			"%s is in a fight, and cannot retire until it ends or the GM uses /combat remove.", character.Name())
	}
	character.Retired, character.Away, character.LentTo = true, false, ""
	return commands.Sayf("%s retires. Their sheet is kept.", markup.Bold(character.Name())).With(backButton(character)), nil
}

func backButton(character *table.Character) commands.Button {
	return commands.Button{Label: "Bring back", Route: commands.To(retireName, roster.Ref(character), backOption.IsSet())}
}

func bringBack(c *commands.Context, character *table.Character) (commands.Reply, error) {
	if !character.Retired {
		return commands.Reply{}, refusal.Newf("%s has not retired.", character.Name())
	}
	if roster.InShare(c, character) {
		if err := roster.TakeCensus(c).CheckInPlay(c); err != nil {
			return commands.Reply{}, err
		}
	}
	character.Retired = false
	return commands.Sayf("%s is back in play.", markup.Bold(character.Name())), nil
}
