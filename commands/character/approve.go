package character

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const approveName = "character approve"

var (
	approvedOption = optionAmong("Whose sheet; leave it out to see who waits", func(c *commands.Context) []string {
		return roster.Names(roster.RosterOf(c, (*table.Character).Waits))
	})
	// entryOption is the Entry of the review that a button was made for.
	entryOption = commands.Carried("entry")
)

var approveCommand = &commands.Command{
	Name: approveName, Description: "Approve a player's sheet that goes beyond the rules of creation",
	Example: "/character approve", Options: []*commands.Option{approvedOption, entryOption},
	Access: commands.GMs, Mode: commands.Edits, Run: runApprove,
}

func approveButton(character *table.Character) commands.Button {
	route := commands.To(approveName, roster.Ref(character), entryOption.IsNumber(character.Review.Entry))
	return commands.Button{Label: "Approve", Route: route, Main: true}
}

func runApprove(c *commands.Context) (commands.Reply, error) {
	if !c.Has(approvedOption) {
		return listWaiting(c), nil
	}
	character, err := roster.ChosenAny(c)
	if err != nil {
		return commands.Reply{}, err
	}
	if !character.Waits() {
		return commands.Reply{}, refusal.Newf("%s does not wait for approval.", character.Name())
	}
	if c.Has(entryOption) && int64(c.Number(entryOption, 0)) != character.Review.Entry {
		reply := commands.Refuse(character.Name() + "'s sheet has changed since that button was made, so it is not approved yet.")
		reply.Text = commands.Lines(reply.Text, describeExcesses(c, character))
		return reply.With(approveButton(character), ShowButton(character)), nil
	}
	excesses := describeExcesses(c, character)
	character.Review = nil
	roster.Save(c, character)
	reply := commands.Sayf("The GM approves %s's sheet.", markup.Bold(character.Name()))
	reply.Private = character.NPC
	if !reply.Private {
		reply.Record = &commands.Record{Public: reply.Text, ForGM: commands.Lines(reply.Text, excesses)}
	}
	return reply, nil
}

func listWaiting(c *commands.Context) commands.Reply {
	waiting := roster.RosterOf(c, (*table.Character).Waits)
	if len(waiting) == 0 {
		return commands.Whisper("No sheet waits for approval.")
	}
	first := roster.Peek(c, waiting[0].Key)
	lines := []string{markup.Bold(first.Name()) + " waits for approval.", describeExcesses(c, first)}
	if len(waiting) > 1 {
		lines = append(lines, commands.Block("Also waiting", roster.Names(waiting[1:])))
	}
	return commands.Whisper(lines...).With(approveButton(first), ShowButton(first))
}
