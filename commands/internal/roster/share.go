package roster

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// MaxStored is how many characters a campaign keeps, with the retired.
const MaxStored = 1000

const (
	gmsInPlay = 500
	// gmsStored and the players' Full each leave the other side 400 of MaxStored.
	gmsStored    = 600
	playerStored = 50

	askGM = "Ask the GM to make one and give it to you."
	reuse = "To use a place again, bring a character back, rename them with /character set and import over them."
)

// playerRation counts a player's own characters in play, and the players' together with the retired.
var playerRation = table.Ration{Each: 25, Crowded: 400, Full: 600}

// A Census counts the campaign's characters for the caller. The GMs are one person in it.
type Census struct {
	// inPlay, stored and Claimed are of the caller's share.
	inPlay, stored, Claimed int
	players, all            int
}

// SponsorOf is empty for a ready-made character that nobody has claimed.
func SponsorOf(character *table.Character) table.UserID {
	return cmp.Or(character.Sponsor, character.Owner)
}

func ofGMs(c *commands.Context, character *table.Character) bool {
	sponsor := SponsorOf(character)
	return sponsor == "" || c.Campaign.IsGM(sponsor)
}

// InShare reports whether a character counts on the caller's share.
func InShare(c *commands.Context, character *table.Character) bool {
	return SponsorOf(character) == c.User || (c.IsGM() && ofGMs(c, character))
}

// TakeCensus counts them all, known to the caller or not.
func TakeCensus(c *commands.Context) (count Census) {
	for _, each := range ListEvenUnknown(c) {
		count.all++
		if !ofGMs(c, &each.Character) {
			count.players++
		}
		if !InShare(c, &each.Character) {
			continue
		}
		count.stored++
		if !each.Retired {
			count.inPlay++
		}
		if each.Claimed {
			count.Claimed++
		}
	}
	return count
}

// checkShare refuses the caller a further character.
func checkShare(c *commands.Context) error {
	count := TakeCensus(c)
	maxKept, wayOn := playerStored, askGM
	if c.IsGM() {
		maxKept, wayOn = gmsStored, reuse
	}
	switch {
	case count.all >= MaxStored:
		return refusal.Newf("A campaign holds at most %d characters, with the retired. %s", MaxStored, wayOn)
	case count.stored >= maxKept:
		return refusal.Newf("Your share here is at most %d characters, with the retired and those given away. %s", maxKept, wayOn)
	}
	if err := count.CheckInPlay(c); err != nil {
		return err
	}
	if !c.IsGM() && !playerRation.Admits(count.inPlay, count.players) {
		return refusal.Newf("The players have %d characters here, and the other places are kept for newcomers and the GM. %s",
			count.players, askGM)
	}
	return nil
}

// CheckInPlay refuses the caller one more character in play.
func (count Census) CheckInPlay(c *commands.Context) error {
	most := playerRation.Each
	if c.IsGM() {
		most = gmsInPlay
	}
	if count.inPlay >= most {
		return refusal.Newf("Your share of this campaign is at most %d characters in play, with any that you gave away. "+
			"/character retire frees a place.", most)
	}
	return nil
}
