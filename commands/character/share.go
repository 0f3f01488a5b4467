package character

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/refusal"
)

const mostClaimed = 2

// checkClaim keeps a player from taking all the ready-made characters.
func checkClaim(c *commands.Context) error {
	if !c.IsGM() && roster.TakeCensus(c).Claimed >= mostClaimed {
		return refusal.Newf("A player claims at most %d ready-made characters. Make your own with /character new, "+
			"or ask the GM to hand you one with /character give.", mostClaimed)
	}
	return nil
}
