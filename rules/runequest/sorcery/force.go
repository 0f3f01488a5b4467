package sorcery

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// binding is the STR with which Bind holds.
const binding table.Aspect = "bind"

// Force matches STR against a Bind that someone bears, which breaks, or against the Protective Circle around them.
func Force(r *sheet.Rite, bearer *table.Combatant, circle bool) error {
	aspect, name := binding, "Bind"
	if circle {
		aspect, name = core.Circle, "Protective Circle"
	}
	switch {
	case r.Who.Down():
		return refusal.Newf("%s is down, and can force nothing.", r.Who.Name)
	case effectWith(bearer, aspect) == nil:
		return refusal.Newf("%s bears no %s.", bearer.Name, name)
	}
	if r.Who.InFight() {
		if err := combat.Spend(r.Who); err != nil {
			return err
		}
	}
	strength := func(effect table.Effect) int { return effect.Modifiers.Sum(aspect) }
	spell := slices.MaxFunc(*bearer.Effects(), func(one, other table.Effect) int { return strength(one) - strength(other) })
	if circle {
		entered, account := combat.EnterCircle(r.Who, bearer, spell, r.Source)
		r.Failed = !entered
		r.Add(account)
		return nil
	}
	roll := core.Overcome("Strength", r.Sheet.Characteristic(table.Strength), strength(spell), r.Source)
	if !tellContest(r, casting.Between(r.Who, bearer, roll)) {
		return r.Fail("The Bind holds against %s.", r.Who.Name)
	}
	r.Announce("%s breaks the Bind.", r.Who.Name)
	r.Add(casting.End(bearer, spell))
	return nil
}

// AttackVessel is a spell's resistance roll against a Vessel. Apart from its sorcerer, it has only its own magic points.
func AttackVessel(r *sheet.Rite, owner *table.Combatant) error {
	s := sheet.Of(owner)
	if s.VestedPower == 0 {
		return refusal.Newf("%s has no Vessel.", owner.Name)
	}
	resistance := casting.Resistance(s)
	if s.VesselAway {
		resistance = s.VesselPoints()
	}
	if !tellContest(r, casting.Contest(r.Who, owner, casting.Force(r.Sheet), resistance, r.Source)) {
		return r.Fail("%s's Vessel resists.", owner.Name)
	}
	r.Announce("%s overcomes %s's Vessel.", r.Who.Name, owner.Name)
	return nil
}
