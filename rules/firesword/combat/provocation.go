package combat

import (
	"slices"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/table"
)

// remember notes an attacker, for one who is only fit to strike back (p. 37).
func (f *fighter) remember(attacker *fighter) {
	_, matters := f.sheet.Passing(aspects.Unprovoked)
	switch {
	case !matters || f.isProvokedBy(attacker):
	case f.InFight():
		f.Provokers = append(slices.Clip(f.Provokers), attacker.ID)
	default:
		// Outside a fight nobody has an id. A full sheet only forgets the attack.
		_ = f.Effects().Add(table.Effect{Name: attackedBy + attacker.Name, Until: table.Expiry{Episode: true}})
	}
}

const attackedBy = "Attacked by "

func (f *fighter) isProvokedBy(other *fighter) bool {
	return slices.Contains(f.Provokers, other.ID) || slices.Contains(f.Effects().Names(), attackedBy+other.Name)
}

// unprovoked is their penalty against anyone else.
func (f *fighter) unprovoked(defender *fighter) table.Modifiers {
	penalty, has := f.sheet.Passing(aspects.Unprovoked)
	if !has || f.isProvokedBy(defender) {
		return nil
	}
	return table.Modifiers{{Name: penalty.Name, Aspect: table.OnSkill, Amount: penalty.Amount}}
}
