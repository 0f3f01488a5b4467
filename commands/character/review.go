package character

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// maxExcessesShown keeps a review short enough for a phone.
const maxExcessesShown = 12

// reviewEdit judges what the caller has written on a stored character's sheet.
func reviewEdit(c *commands.Context, character *table.Character) {
	if c.IsGM() {
		return
	}
	measure := roster.MeasureFor(c, character)
	excesses := measure.Excesses(character.Sheet)
	switch waits := character.Review != nil; {
	// Play could have turned an excess into something that looks legal, so only the GM ends the wait after that.
	case waits && len(excesses) == 0 && character.Review.Checks == "" && !hasPlayed(character):
		character.Review = nil
	case waits || len(excesses.Since(measure.Excesses(roster.Peek(c, commands.Key(character.ID)).Sheet))) > 0:
		roster.Submit(c, character)
	}
}

// describeExcesses has figures, and so is for the owner and the GM alone.
func describeExcesses(c *commands.Context, character *table.Character) string {
	if character.Review == nil {
		return ""
	}
	// The sheet is the caller's to see only without the GM's secrets.
	restore := conceal(c, character.Sheet)
	found := prose.Strings(roster.MeasureFor(c, character).Excesses(character.Sheet))
	restore(character.Sheet)
	if len(found) > maxExcessesShown {
		found = append(found[:maxExcessesShown], prose.Count(len(found)-maxExcessesShown, "other"))
	}
	return commands.Lines(
		markup.Clean(prose.Labelled("Beyond the rules of creation", found)),
		prose.Optional("Checks from the file: %s", character.Review.Checks))
}

// announce tells the GM of a sheet that this command has submitted, and the player what that means.
func announce(c *commands.Context, character *table.Character, reply *commands.Reply) error {
	name := markup.Bold(character.Name())
	reply.Text = commands.Lines(reply.Text, name+" waits for the GM's approval, and until then can play but give nothing away.")
	if reply.Private {
		reply.Text = commands.Lines(reply.Text, describeExcesses(c, character))
	}
	post := commands.Message{
		Text:    markup.User(c.User) + "'s " + name + " goes beyond the rules of creation, and waits for the GM's approval.",
		Buttons: []commands.Button{approveButton(character), {Label: "Review", Route: commands.To(showName, roster.Ref(character))}},
	}
	var before records.Listing
	records.Listings.Before(c.Tx, commands.Key(character.ID), &before)
	if before.Review == nil {
		post.Ping = c.Campaign.GMs
		post.Text = prose.Dotted(append([]string{post.Text}, prose.Each(c.Campaign.GMs, markup.User)...)...)
	}
	return c.Post(c.Channel, post)
}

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
	Access: commands.GMs, Mode: commands.Edits, Run: commands.Once(entryOption, runApprove),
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
	others := commands.Block("Also waiting", roster.Names(waiting[1:]))
	reply := commands.Whisper(markup.Bold(first.Name())+" waits for approval.", describeExcesses(c, first), others)
	return reply.With(approveButton(first), ShowButton(first))
}
