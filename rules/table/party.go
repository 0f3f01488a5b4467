package table

import "slices"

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
