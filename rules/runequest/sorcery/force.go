package sorcery

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/working"
	"lawspeaker/rules/table"
)

// binding is the STR with which Bind holds.
const binding table.Aspect = "bind"

// Force matches STR against a Bind that someone bears, which breaks, or against the Protective Circle around them.
func Force(w *working.Working, bearer *table.Combatant, circle bool) error {
	aspect, name := binding, "Bind"
	if circle {
		aspect, name = core.Circle, "Protective Circle"
	}
	switch {
	case w.Who.Down():
		return refusal.Newf("%s is down, and can force nothing.", w.Who.Name)
	case bearing(bearer, aspect) < 0:
		return refusal.Newf("%s bears no %s.", bearer.Name, name)
	}
	if w.Who.ID != 0 {
		if err := combat.Spend(w.Who); err != nil {
			return err
		}
	}
	spell := slices.MaxFunc(*bearer.Effects(), func(one, other table.Effect) int { return one.Modifiers.Sum(aspect) - other.Modifiers.Sum(aspect) })
	roll := core.Overcome("Strength", w.Sheet.Characteristic(table.Strength), spell.Modifiers.Sum(aspect), w.Source)
	switch {
	case !wins(w, working.Between(w.Who, bearer, roll)):
		return w.Fail("The %s holds against %s.", name, w.Who.Name)
	case circle:
		w.Announce("%s enters the circle.", w.Who.Name)
	default:
		w.Announce("%s breaks the Bind.", w.Who.Name)
		w.Add(casting.End(bearer, spell))
	}
	return nil
}

// AttackVessel is a spell's resistance roll against a Vessel. Apart from its sorcerer, it has only its own magic points.
func AttackVessel(w *working.Working, owner *table.Combatant) error {
	s := sheet.Of(owner)
	if s.VestedPower == 0 {
		return refusal.Newf("%s has no Vessel.", owner.Name)
	}
	resistance := working.Resistance(s)
	if s.VesselAway {
		resistance = s.VesselPoints()
	}
	if !wins(w, working.Contest(w.Who, owner, working.Force(w.Sheet), resistance, w.Source)) {
		return w.Fail("%s's Vessel resists.", owner.Name)
	}
	w.Announce("%s overcomes %s's Vessel.", w.Who.Name, owner.Name)
	return nil
}
