package loot

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/table/names"
)

// StashWord names the stash where a character could be named.
const StashWord = "stash"

// MeansStash reports whether a name is the party's stash, and no character's.
func MeansStash(c *commands.Context, query string) bool {
	_, namesake := names.Exact(query, roster.Everyone(c))
	_, isStash := names.Exact(strings.TrimPrefix(strings.ToLower(query), "the "), []string{StashWord, "party", "party stash"})
	return isStash && !namesake
}
