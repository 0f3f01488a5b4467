package casting

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/table"
)

// numberMark tells apart the castings of one spell that someone has up side by side: "Lock", "Lock #2".
const numberMark = " #"

func isSameCasting(a, b table.Effect) bool {
	_, first, _ := strings.Cut(a.Name, numberMark)
	_, second, _ := strings.Cut(b.Name, numberMark)
	return a.Magic.Spell == b.Magic.Spell && first == second
}

// keepEarlier lets a casting on another thing, or another weapon, stand beside those that are up.
// Castings that are each for a missile or a few add up.
func (w *work) keepEarlier(bearer *table.Combatant, coming *table.Effect) {
	up := *bearer.Effects()
	for number := 2; ; number++ {
		at := slices.Index(up.Names(), coming.Name)
		if at < 0 {
			return
		}
		apart := w.isOnAnotherWeapon(bearer, up[at])
		switch {
		case !apart && !w.Spell.Several:
			return
		case !apart && len(coming.EndsOn) > 0:
			coming.Uses = max(1, coming.Uses) + max(1, up[at].Uses)
			return
		case !apart:
			coming.Group = ""
		}
		coming.Name = fmt.Sprintf("%s%s%d", w.Spell.Name, numberMark, number)
	}
}
