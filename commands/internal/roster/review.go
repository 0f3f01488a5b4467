package roster

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// maxUnreviewed is how many characters a player has without the GM's word. Each earns savings and checks to pass on.
const maxUnreviewed = 4

// A Measure is what one player's character is held to.
type Measure struct {
	game  table.Game
	start table.Start
	// ordinal is the character's place among those that their player has made or claimed.
	ordinal int
}

// MeasureFor returns the Measure of a character, who need not be saved yet.
func MeasureFor(c *commands.Context, character *table.Character) Measure {
	m := Measure{game: c.Game, ordinal: 1}
	m.start = table.Start{PowerLevel: PowerLevel(c), First: SponsorOf(character) == character.Owner}
	for _, other := range List(c) {
		if other.ID == character.ID || SponsorOf(&other.Character) != character.Owner {
			continue
		}
		m.start.First = false
		if other.ID < character.ID {
			m.ordinal++
		}
	}
	return m
}

// IsFirst reports whether the caller has yet to make or claim a character.
func IsFirst(c *commands.Context) bool {
	return MeasureFor(c, &table.Character{Owner: c.User}).start.First
}

// Excesses lists where a sheet goes beyond the rules of creation.
func (m Measure) Excesses(sheet table.Sheet) table.Excesses {
	found := m.game.Excesses(sheet, m.start)
	found.Cap("characters of one player", m.ordinal, maxUnreviewed)
	return found
}

// PowerLevel is the one that the GM has chosen for new characters, or empty.
func PowerLevel(c *commands.Context) (level string) {
	records.PowerLevel.Peek(c.Tx, records.Only, &level)
	return level
}

// Submit has a sheet wait for the GM, as it stands after this command.
func Submit(c *commands.Context, character *table.Character) {
	if character.Review == nil {
		character.Review = &table.Review{}
	}
	character.Review.Entry = c.Tx.NextNumber()
}

// MayGive refuses a player the gifts of a character who waits for approval. The guard asks it of all that changes hands;
// a command need ask only for a gift that leaves no trace among assets, such as a promise. A nil giver is a creature.
func MayGive(c *commands.Context, giver *table.Character) error {
	if giver != nil && giver.Waits() && !c.IsGM() {
		return refusal.Newf("%[1]s's sheet waits for the GM's approval, and until then %[1]s can give nothing away. "+
			"Ask the GM for /character approve character:%[1]s.", giver.Name())
	}
	return nil
}

// MayPart refuses a borrower the parting with what a character owns. A nil holder is a creature.
func MayPart(c *commands.Context, holder *table.Character) error {
	if holder == nil {
		return nil
	}
	return RequireOwner(c, holder, "part with what they own")
}
