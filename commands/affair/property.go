package affair

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/character"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// StashWord names the stash where a character could be named.
const StashWord = "stash"

// MeansStash reports whether a name is the party's stash, and no character's.
func MeansStash(c *commands.Context, query string) bool {
	_, namesake := names.Exact(query, character.Everyone(c))
	_, isStash := names.Exact(strings.TrimPrefix(strings.ToLower(query), "the "), []string{StashWord, "party", "party stash"})
	return isStash && !namesake
}

// Owned refuses someone who has only borrowed a character.
func Owned(c *commands.Context, who *table.Combatant) error {
	if !c.Controls(who.Character.Owner) {
		return refusal.Newf("%s is only lent to you. That is for their owner or the GM.", who.Name)
	}
	return nil
}
