package character

import (
	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/records"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const (
	// mostExcessesShown keeps a review short enough for a phone.
	mostExcessesShown = 12
	// mostUnreviewed is how many characters a player has without the GM's word. Each earns savings and checks to pass on.
	mostUnreviewed = 4
)

// A measure is what one player's character is held to.
type measure struct {
	game  table.Game
	start table.Start
	// ordinal is the character's place among those that their player has made or claimed.
	ordinal int
}

func measureFor(c *commands.Context, character *table.Character) measure {
	m := measure{game: c.Game, ordinal: 1}
	m.start = table.Start{PowerLevel: PowerLevel(c), First: sponsorOf(character) == character.Owner}
	for _, other := range Outlines(c) {
		if other.ID == character.ID || sponsorOf(&other.Character) != character.Owner {
			continue
		}
		m.start.First = false
		if other.ID < character.ID {
			m.ordinal++
		}
	}
	return m
}

func (m measure) excesses(sheet table.Sheet) table.Excesses {
	found := m.game.Excesses(sheet, m.start)
	found.Cap("characters of one player", m.ordinal, mostUnreviewed)
	return found
}

// PowerLevel is the one that the GM has chosen for new characters, or empty.
func PowerLevel(c *commands.Context) (level string) {
	records.PowerLevel.Peek(c.Tx, records.Only, &level)
	return level
}

// submit has a sheet wait for the GM, as it stands after this command.
func submit(c *commands.Context, character *table.Character) {
	if character.Review == nil {
		character.Review = &table.Review{}
	}
	character.Review.Entry = c.Tx.NextNumber()
}

// reviewEdit judges what the caller has written on a stored character's sheet.
func reviewEdit(c *commands.Context, character *table.Character) {
	if c.IsGM() {
		return
	}
	measure := measureFor(c, character)
	excesses := measure.excesses(character.Sheet)
	switch waits := character.Review != nil; {
	// Play could have turned an excess into something that looks legal, so only the GM ends the wait after that.
	case waits && len(excesses) == 0 && character.Review.Checks == "" && !hasPlayed(character):
		character.Review = nil
	case waits || len(excesses.Since(measure.excesses(Peek(c, commands.Key(character.ID)).Sheet))) > 0:
		submit(c, character)
	}
}

// describeExcesses has figures, and so is for the owner and the GM alone.
func describeExcesses(c *commands.Context, character *table.Character) string {
	if character.Review == nil {
		return ""
	}
	// The sheet is the caller's to see only without the GM's secrets.
	restore := conceal(c, character.Sheet)
	found := prose.Strings(measureFor(c, character).excesses(character.Sheet))
	restore(character.Sheet)
	if len(found) > mostExcessesShown {
		found = append(found[:mostExcessesShown], prose.Count(len(found)-mostExcessesShown, "other"))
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
		Buttons: []commands.Button{approveButton(character), {Label: "Review", Route: commands.To(showName, Ref(character))}},
	}
	var before reviewed
	reviews.Before(c.Tx, commands.Key(character.ID), &before)
	if before.Review == nil {
		post.Ping = c.Campaign.GMs
		post.Text = prose.Dotted(append([]string{post.Text}, prose.Each(c.Campaign.GMs, markup.User)...)...)
	}
	return c.Post(c.Channel, post)
}
