package combat

import (
	"fmt"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/table"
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

// referEntrance puts before the GM how the party's characters come to a fight: laden, in the saddle, or after a march in heavy armor.
func (a *arena) referEntrance() {
	for _, f := range a.fighters {
		if f.Character == nil || f.Side != table.Party || f.Hidden {
			continue
		}
		if load := f.overload(); load != "" {
			a.account.AskGM("%s has %s. If so, add the effect overloaded (p. 34).", f.Name, load)
		}
		switch {
		case f.Mount != "":
			a.account.AskGM("%s may need a Ride roll to bring the mount into the fight (p. 17).", f.Name)
		case a.Now.IsAfternoon() && f.sheet.Armor.IsHeavy():
			a.account.AskGM("If %s has marched all day in heavy armor with a full load, add the effect exhausted (p. 34).", f.Name)
		}
	}
}
