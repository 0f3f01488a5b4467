package combat

import (
	"fmt"

	"lawspeaker/rules/firesword/gear"
)

// The hands of gear that can be carried all day (p. 34).
const (
	// handsOnFoot are a two-handed weapon, a one-handed one and a shield.
	handsOnFoot = 4
	// riderHands are a second two-handed weapon.
	riderHands = 2
	// Beyond gravestLoad the penalty is the GM's to set.
	gravestLoad = 6
)

// overload tells the GM of a character who carries too much. Only the GM knows whether they have carried it all day.
func (f *fighter) overload() string {
	if f.Character == nil {
		return ""
	}
	hands, allowed, long := f.sheet.Shield.Hands(), handsOnFoot, false
	for _, name := range f.sheet.Weapons {
		weapon, _ := f.sheet.Weapon(name)
		hands += weapon.Hands()
		long = long || weapon.Long
	}
	if long && f.sheet.Shield == gear.LargeShield {
		allowed++
	}
	if f.Mount != "" {
		allowed += riderHands
	}
	switch {
	case hands <= allowed:
		return ""
	case hands > gravestLoad:
		return fmt.Sprintf("%d hands of gear: overloaded by a day's travel, at -5 or worse", hands)
	default:
		return fmt.Sprintf("%d hands of gear: overloaded by a day's travel, at -5", hands)
	}
}
