package battle

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// manifest makes Visibility as hard to dispel as the spirit's POW.
func manifest(spirit *table.Combatant, effect *table.Effect) {
	effect.Magic.Backing = max(0, sheet.Of(spirit).Characteristic(table.Power)-effect.Magic.Effect)
}

// disguise notes a Glamour that adds more than half to APP.
func disguise(who *table.Combatant, effect *table.Effect) {
	if 2*effect.Modifiers.Sum(core.OnCharacteristic) > sheet.Of(who).Characteristics[table.Charm] {
		effect.Note += "; unrecognizable"
	}
}

// planControl holds only a spirit that has no magic points left or, with no target, one in the caster's trap.
func planControl(p *casting.Plan) {
	trap := slices.IndexFunc(p.Sheet.Relics, func(relic sheet.Relic) bool {
		return relic.Kind == sheet.SpiritTrap && p.Sheet.MayUse(relic)
	})
	switch {
	case len(p.At) == 0 && p.Power == 0 && trap >= 0:
		p.Spell.Hostile, p.Spell.Note = false, "a trapped spirit obeys"
	case len(p.At) > 0 && !p.Free && !p.Willing:
		p.Spell.Contest = spells.Unresisted
		p.Holds = func(a *casting.Act, spirit *table.Combatant) bool {
			drained := sheet.Of(spirit).MagicPoints() == 0
			if !drained {
				a.Tell(spirit, spirit.Name+" has to be brought to 0 magic points first.", "")
			}
			return drained
		}
	}
}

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
			a.Rolled(a.Caster, roll)
			if !roll.Succeeded() {
				a.Tell(patient, "The "+limb+" does not take.", "")
				return
			}
		}
		s.Maimed = slices.DeleteFunc(s.Maimed, func(other string) bool { return other == limb })
		a.Tell(patient, patient.Name+"'s "+limb+" is rejoined, and still has to heal.", "")
	}
	return nil
}
