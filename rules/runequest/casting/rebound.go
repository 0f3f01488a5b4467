package casting

import (
	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// maxBounces ends a spell that is caught between two mirrors.
const maxBounces = 10

// assailsThing is true of an attack on what someone wears. It passes their other wards, but not a mirror.
func (a *Act) assailsThing() bool { return a.Spell.Hostile && a.Spell.Is(OnThing) }

// bounce sends the spell back. In a fight, Reflection takes until the next strike rank to do it.
func (a *Act) bounce(from, to *table.Combatant, mirror table.Modifier, bounces int) {
	a.fail(from, "The spell rebounds from "+from.Name+".", mirror.Name)
	delete(a.contests, to)
	switch {
	case bounces == maxBounces:
	case mirror.Aspect == spells.Reflection && to.InFight() && from.InFight():
		rebound := core.Rebound{
			Casting: a.Casting, Kind: string(a.Spell.Kind), Caster: a.Caster.ID, From: from.ID, Bounces: bounces + 1,
			Intensity: a.Intensity, Strength: a.strength, Force: a.Force, Fuel: a.Fuel, Toughness: a.Toughness, Lasts: a.Lasts,
		}
		rebound.Casting.Spell = a.Spell.Name
		combat.Reflect(a.Fight, to, rebound)
	default:
		a.turn(from, to, mirror.Aspect, bounces+1)
	}
}

// turn strikes with a spell that has been sent back. Reflection keeps the force of the casting, and meets the magic
// points that the caster has left. Castback attacks with those.
func (a *Act) turn(from, to *table.Combatant, mirror table.Aspect, bounces int) {
	whole, turned := a.Plan, *a.Plan
	switch {
	case mirror == spells.Castback:
		turned.Force, turned.ByIntensity, turned.Spell.Contest = a.Sheet.MagicPoints(), false, spells.AgainstPower
	case to == a.Caster:
		turned.Spell.Contest = spells.AgainstPoints
	default:
		turned.Spell.Contest = spells.AgainstPower
	}
	a.Plan = &turned
	a.strike(from, to, bounces)
	a.Plan = whole
}

// Return implements core.Spells. The spell is lost if either end of its path has left the fight.
func (r Rules) Return(fight *table.Fight, target *table.Combatant, rebound core.Rebound, source dice.Source) table.Account {
	caster, from, art := fight.Combatant(rebound.Caster), fight.Combatant(rebound.From), r.art(spells.Kind(rebound.Kind))
	spell := r.spellOf(table.Effect{Magic: table.Magic{Spell: rebound.Casting.Spell, Kind: rebound.Kind}})
	if caster == nil || from == nil || spell.Name == "" {
		return nil
	}
	// Its procedure is worked out as it first was, for the one at whom it was cast.
	aimed := from
	if from == caster {
		aimed = target
	}
	p := r.NewPlan(fight, table.Invocation{Casting: rebound.Casting, Caster: caster, At: []*table.Combatant{aimed}}, art.Book(), spell)
	p.Intensity = rebound.Intensity
	a := p.begin(source)
	if err := art.Complete(p); err != nil {
		a.Tell(target, "The reflected "+spell.Name+" comes to nothing", err.Error())
		return a.Account
	}
	p.Force, p.Fuel, p.Toughness, p.Lasts = rebound.Force, rebound.Fuel, rebound.Toughness, rebound.Lasts
	a.strength = rebound.Strength
	a.Tell(target, "The reflected "+spell.Name+" reaches "+target.Name+".", "")
	a.turn(from, target, spells.Reflection, rebound.Bounces)
	return a.Account
}
