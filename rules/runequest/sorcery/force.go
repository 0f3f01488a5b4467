package sorcery

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// binding is the STR with which Bind holds.
const binding table.Aspect = "bind"

const glue = "Glue"

// entersCircle matches the spell that moves a thing against any Protective Circle around its target.
func entersCircle(r *sheet.Rite, spell table.Magic, target *table.Combatant) bool {
	circle := combat.CircleAgainst(r.Who, target)
	if circle == nil {
		return true
	}
	if spell.Spell == substance {
		spell.Points *= spells.Divine.Weight
	}
	roll := core.Overcome("Intensity", spell.Points, circle.Modifiers.Sum(core.Circle), r.Source)
	secret := target.Side != table.Party || circle.Magic.SecretFigures
	r.Add(table.Account{{Who: r.Who, Roll: &roll, SecretFigures: secret}})
	return roll.Succeeded()
}

// Force matches STR against a Bind or a Glue that someone bears, which breaks, or against the Protective Circle around them.
// Whoever pushes into an Illusion of Touch is only hurt. Of several castings, thing picks one.
func Force(r *sheet.Rite, bearer *table.Combatant, name, thing string) error {
	if name == touch {
		return walkInto(r, bearer)
	}
	aspect, circle := binding, name == "Protective Circle"
	if circle {
		aspect = core.Circle
	}
	holding := table.Filter(*bearer.Effects(), func(effect table.Effect) bool {
		return effect.Modifiers.Has(aspect) && (effect.Magic.Spell == glue) == (name == glue) && casting.IsOn(effect, thing)
	})
	switch {
	case r.Who.Down():
		return refusal.Newf("%s is down, and can force nothing.", r.Who.Name)
	case len(holding) == 0:
		return refusal.Newf("%s bears no %s%s.", bearer.Name, name, prose.Optional(" on %.40s", thing))
	}
	if r.Who.InFight() {
		if err := combat.Spend(r.Who); err != nil {
			return err
		}
	}
	strength := func(effect table.Effect) int { return effect.Modifiers.Sum(aspect) }
	spell := slices.MaxFunc(holding, func(one, other table.Effect) int { return strength(one) - strength(other) })
	if circle {
		entered, account := combat.EnterCircle(r.Who, bearer, spell, r.Source)
		r.Failed = !entered
		r.Add(account)
		return nil
	}
	roll := core.Overcome("Strength", r.Sheet.Characteristic(table.Strength), strength(spell), r.Source)
	if !tellContest(r, casting.Between(r.Who, bearer, roll)) {
		return r.Fail("The %s holds against %s.", name, r.Who.Name)
	}
	r.Announce("%s breaks the %s.", r.Who.Name, name)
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
	} else {
		r.AskGM("It counts as an attack on %s, so any defensive magic of theirs meets the spell first.", owner.Name)
	}
	if !tellContest(r, casting.Contest(r.Who, owner, casting.Force(r.Sheet), resistance, r.Source)) {
		return r.Fail("%s's Vessel resists.", owner.Name)
	}
	r.Announce("%s overcomes %s's Vessel.", r.Who.Name, owner.Name)
	return nil
}
