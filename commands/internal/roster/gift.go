package roster

import (
	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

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
