package sorcery

import (
	"cmp"
	"fmt"

	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// rejoining is the Intensity of Regain Life that can put a limb back.
const rejoining = 5

// planRegain heals general damage at a tenth, rounded up.
func planRegain(p *casting.Plan) error {
	heal := p.Spell.Heal
	if err := battle.Rejoin(p, rejoining, true); err != nil || p.Spell.Heal == nil {
		return err
	}
	p.Spell.Heal = nil
	p.Deed = func(a *casting.Act, patient *table.Combatant) {
		s := sheet.Of(patient)
		place, points := harm.Worst(s), a.Intensity*heal.Each
		if a.Location != "" {
			// The plan has checked it.
			place, _ = s.PlaceNamed(a.Location)
		}
		if place == core.General {
			points = core.RoundedUp(points, max(1, heal.General))
		}
		_, account := harm.Heal(patient, place, points)
		a.Add(account)
	}
	return nil
}

// planRegenerate regrows a lost limb if the spell lasts long enough: a d100 of it is missing, and each Intensity grows 1 a week.
func planRegenerate(p *casting.Plan) error {
	if err := battle.Rejoin(p, 1, false); err != nil || p.Deed != nil {
		return err
	}
	p.Deed = func(a *casting.Act, patient *table.Combatant) {
		if len(sheet.Of(patient).Maimed) == 0 {
			return
		}
		limb, missing := a.LostLimb(patient), a.Source.Roll(core.Percentile)
		needed := table.GameTime(core.RoundedUp(missing, a.Intensity)) * table.Week
		a.Tell(patient, "The "+cmp.Or(limb, "limb")+" needs "+needed.Span()+" of it", fmt.Sprintf("%d%% is missing", missing))
		if limb != "" && (a.Lasts == 0 || a.Lasts >= needed) {
			// On a sheet too full to bear it, the GM has been told how long it takes.
			_ = patient.Effects().Add(table.Effect{
				Name: "Regrowing " + limb, Until: table.Expiry{Time: a.Fight.Now + needed}, Modifiers: table.Modifiers{{Aspect: spells.Regrows, On: []string{limb}}},
			})
		}
	}
	return nil
}
