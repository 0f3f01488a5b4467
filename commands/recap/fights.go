package recap

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/commands/internal/arena"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

// describeFight says whom it was against, and how it ended.
func describeFight(fight *arena.Chronicle) string {
	var parts []string
	if foes := prose.Each(fight.Foes, func(foe arena.Foe) string { return foe.Name }); len(foes) > 0 {
		parts = append(parts, "Against "+markup.Clean(strings.Join(foes, ", "))+".")
	}
	if fight.EndedIn > 0 {
		parts = append(parts, fmt.Sprintf("The fight ended in round %d.", fight.EndedIn))
	}
	return cmp.Or(strings.Join(parts, " "), "A fight began.")
}
