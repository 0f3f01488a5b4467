package combat

import (
	"slices"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/table"
)

// remember notes an attacker, for one who is only fit to strike back (p. 37).
func (f *fighter) remember(attacker *fighter) {
	if _, matters := f.sheet.Passing(aspects.Unprovoked); matters && !slices.Contains(f.Provokers, attacker.ID) {
		f.Provokers = append(slices.Clip(f.Provokers), attacker.ID)
	}
}

// unprovoked is their penalty against anyone else. Outside a fight there is no record of who struck first.
func (f *fighter) unprovoked(defender *fighter) table.Modifiers {
	penalty, has := f.sheet.Passing(aspects.Unprovoked)
	if !has || !f.InFight() || slices.Contains(f.Provokers, defender.ID) {
		return nil
	}
	return table.Modifiers{{Name: penalty.Name, Aspect: table.OnSkill, Amount: penalty.Amount}}
}
