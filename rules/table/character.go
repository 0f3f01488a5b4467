package table

import "slices"

// TheGame is the Maker of ready-made characters. No user's id has a space.
const TheGame UserID = "the game"

// A Character is a sheet in a campaign.
type Character struct {
	ID int64 `json:"id"`
	// Owner is empty while a ready-made character waits to be claimed.
	Owner UserID `json:"owner"`
	// Maker brought the character into the campaign. It is empty in the first release's documents, which do not say.
	Maker UserID `json:"maker,omitempty"`
	// Sponsor is the one on whose share of the campaign the character counts, however they change hands. Empty means the owner.
	Sponsor UserID `json:"sponsor,omitempty"`
	// Claimed was ready-made, and taken by the sponsor.
	Claimed bool `json:"claimed,omitempty"`
	// Review is set while the sheet waits for the GM's approval.
	Review *Review `json:"review,omitempty"`
	// Taken is counted while the maker is the owner.
	Taken Taken `json:"taken,omitempty"`
	// Played ends the time in which the owner's edits are nobody else's business.
	Played bool `json:"played"`
	// Away is set until the session ends, with LentTo the one who plays the character meanwhile, if not the GM.
	Away   bool   `json:"away,omitempty"`
	LentTo UserID `json:"lent_to,omitempty"`
	// NPC keeps the character's figures for the GM, as a foe's are.
	NPC     bool `json:"npc,omitempty"`
	Retired bool `json:"retired,omitempty"`
	// Met says whether the players know of an NPC. Where nothing has said so yet, they do if the NPC has played.
	Met *bool `json:"met,omitempty"`
	// Fighting is set while the character is in a fight, in any channel. No undo can then bring them into a second.
	Fighting bool `json:"fighting,omitempty"`
	// Called is set while a call for a roll waits for the character. It spares every other roll a look at the calls.
	Called bool  `json:"called,omitempty"`
	Sheet  Sheet `json:"sheet"`
	// Coined are the secret entries whose names the player wrote on the sheet unbidden. For this sheet they do not exist.
	Coined []string `json:"coined,omitempty"`
	// Given are the secret versions of the book's entries that the character plays by.
	Given Gifts `json:"given,omitempty"`
}

// Player is who plays the character for now. It is empty if that falls to the GM.
func (c *Character) Player() UserID {
	if c.Away {
		return c.LentTo
	}
	return c.Owner
}

// IsKnown reports whether the players know that the character exists.
func (c *Character) IsKnown() bool {
	switch {
	case !c.NPC:
		return true
	case c.Met != nil:
		return *c.Met
	default:
		return c.Played
	}
}

// SetMet reveals an NPC to the players, or makes them unknown again.
func (c *Character) SetMet(met bool) { c.Met = &met }

func (c *Character) Name() string { return c.Sheet.Core().Name }

// IsPlayers reports whether a character belongs to a player, as opposed to a GM or to nobody.
func (c *Character) IsPlayers(gms []UserID) bool {
	return c != nil && !c.NPC && c.Owner != "" && !slices.Contains(gms, c.Owner)
}

// Waits reports whether the sheet needs the GM's approval before the character can give anything away.
func (c *Character) Waits() bool { return c.Review != nil }

// PartyOf picks the party from a campaign's characters: those whom someone has claimed, but for NPCs and the retired.
// Until a player has one, the unclaimed count too, so that a GM can try things alone.
func PartyOf(all []*Character, gms []UserID) []*Character {
	party := slices.DeleteFunc(slices.Clone(all), func(c *Character) bool { return c.NPC || c.Retired })
	if !slices.ContainsFunc(party, func(c *Character) bool { return c.IsPlayers(gms) }) {
		return party
	}
	return slices.DeleteFunc(party, func(c *Character) bool { return c.Owner == "" })
}

// Party is PartyOf, as the rules meet them.
func (f *Fight) Party() []*Combatant {
	everyone := CharactersAmong(f.Around())
	all := make([]*Character, len(everyone))
	for at, who := range everyone {
		all[at] = who.Character
	}
	party := PartyOf(all, f.GMs)
	return slices.DeleteFunc(everyone, func(who *Combatant) bool { return !slices.Contains(party, who.Character) })
}

// Around lists all on whom a spell could lie, in the fight or out of it.
func (f *Fight) Around() []*Combatant {
	if f.People == nil {
		return f.Combatants
	}
	return f.People()
}
