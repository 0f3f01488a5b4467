package combat

import (
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/table"
)

// A kit is what has been looked up of a fighter's arms. It holds until they lose any.
type kit struct {
	arms []gear.Weapon
	// declared is the weapon of the order for which inHand was found.
	declared string
	inHand   *gear.Weapon
	// guards are by the name of the weapon in hand, and skills by that of the weapon that they attack with.
	guards map[string][]guard
	skills map[string]string
}

// Rehearse is table.Features.Rehearse.
func (Rules) Rehearse(combatants ...*table.Combatant) {
	for _, combatant := range combatants {
		f := fighterOf(combatant)
		f.sheet.Steady()
		f.rehearsed = &kit{}
	}
}

// kit lasts as long as the fighter or, in a rehearsal, from one command to the next.
func (f *fighter) kit() *kit {
	if f.rehearsed != nil {
		return f.rehearsed
	}
	if f.looked == nil {
		f.looked = &kit{}
	}
	return f.looked
}

// forgetKit leaves a rehearsal's as it was, for when the fight is put back.
func (f *fighter) forgetKit() {
	f.looked = nil
	if f.rehearsed != nil {
		f.rehearsed = &kit{}
	}
}

// recall returns what a kit has under a name, and finds it if it has none.
func recall[T any](kept *map[string]T, name string, find func() T) T {
	found, known := (*kept)[name]
	if !known {
		found = find()
		if *kept == nil {
			*kept = map[string]T{}
		}
		(*kept)[name] = found
	}
	return found
}
