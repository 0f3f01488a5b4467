package battle

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// rejoining is the points of Heal that can put a limb back.
const rejoining = 6

// Rejoin turns a healing spell of some least size, given with "limb", to one that has just been severed, in place of any damage.
func Rejoin(p *casting.Plan, least int, firstAid bool) error {
	if !p.Take("limb") {
		return nil
	}
	if p.Intensity < least {
		return refusal.Newf("Rejoining a limb takes %s %d.", p.Spell.Name, least)
	}
	p.Spell.Heal = nil
	p.Deed = func(a *casting.Act, patient *table.Combatant) {
		s, limb := sheet.Of(patient), a.LostLimb(patient)
		if limb == "" {
			return
		}
		if firstAid {
			roll := core.Roll(a.Sheet.Ability("First Aid"), nil, a.Source)
			if a.Rolled(a.Caster, roll); !roll.Succeeded() {
				a.Tell(patient, "The "+limb+" does not take.", "")
				return
			}
		}
		s.Maimed = slices.DeleteFunc(s.Maimed, func(other string) bool { return other == limb })
		a.Tell(patient, patient.Name+"'s "+limb+" is rejoined, and still has to heal.", "")
	}
	return nil
}
