package combat

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// spellRange is how far someone runs from a spell that makes them flee, unless it gives its own paces (pp. 52, 61).
const spellRange = 50

// bears looks only at the fighter's own effects, which is quick.
func (f *fighter) bears(aspect table.Aspect) bool {
	return slices.ContainsFunc(f.sheet.Effects, func(effect table.Effect) bool { return effect.Modifiers.Has(aspect) })
}

// CheckRetreat keeps a berserker fighting in the front rank (p. 56).
func CheckRetreat(who *table.Combatant) error {
	if fighterOf(who).bears(spells.Berserk) {
		return refusal.Newf("%s is berserk, and cannot retreat. A leader can call them off with /magic defy.", who.Name)
	}
	return nil
}

func (f *fighter) checkRetreat(order table.Order) error {
	if err := CheckRetreat(f.Combatant); err != nil && order.Action == table.Flee {
		return err
	}
	if order.Action == table.Flee && f.Mount != "" && order.Modifiers.Has(skills.Backward) {
		return refusal.Newf("%s's mount cannot back away on four legs (p. 30). Flee without that modifier.", f.Name)
	}
	return nil
}

// compel overrules the orders of the berserk and of the terrified (pp. 56, 61).
func (a *arena) compel() {
	for _, f := range a.fighters {
		if f.bears(spells.Charging) && a.passesNearest(f) {
			a.account.Ends(f.Combatant, f.Effects().Remove(func(effect table.Effect) bool { return effect.Modifiers.Has(spells.Charging) }))
		}
		switch {
		case f.bears(spells.Flees) && !a.fightsWayOut(f):
			f.Order = table.Order{Action: table.Flee, Assumed: true}
		case f.bears(spells.Berserk):
			f.Back = false
			if f.Order.Action == table.Flee {
				f.Order = table.Order{Action: table.AttackOnce, Assumed: true}
			}
			a.takeChallenge(f)
		}
	}
}

// fightsWayOut is true of one who has only some ground to leave, and is told to strike an enemy who is at hand (p. 77).
func (a *arena) fightsWayOut(f *fighter) bool {
	flight, _ := f.sheet.Modifiers().Find(spells.Flees)
	target := a.byID(f.Order.Target)
	return flight.Amount > 0 && f.Order.Action.Attacks() && !f.Order.Assumed && target != nil && f.Gap(target.Combatant) <= table.MeleeGap
}

// takeChallenge turns a berserker who would only defend on an enemy who comes at them (p. 56).
func (a *arena) takeChallenge(f *fighter) {
	challengers := a.where(func(other *fighter) bool {
		return f.opposes(other) && other.Order.Action.Attacks() && !other.wielded().IsMissile() && a.target(other) == f
	})
	if f.Order.Action == table.Defend && len(challengers) > 0 {
		f.Order.Action, f.Order.Target, f.Order.Assumed = table.AttackOnce, challengers[0].ID, true
	}
}

// passesNearest reports whether a fighter makes for one enemy while another is nearer, which ends a charge (p. 58).
func (a *arena) passesNearest(f *fighter) bool {
	target := a.byID(f.Order.Target)
	return target != nil && !target.sheet.Down && slices.ContainsFunc(table.InSight(a.Enemies(f.Side)), func(enemy *table.Combatant) bool {
		return max(f.Gap(enemy), table.MeleeGap) < f.Gap(target.Combatant)
	})
}

// endCompulsions ends, with a round, a charge that has struck or stalled and a flight that is out of range (pp. 58, 61).
func (a *arena) endCompulsions(f *fighter, round int) []string {
	return f.Effects().Remove(func(effect table.Effect) bool {
		switch {
		case effect.Modifiers.Has(spells.Charging):
			hasRun := effect.Until.Round <= round+1
			return hasRun && (f.Engaged || !f.Moved || f.Order.Action == table.Flee)
		case effect.Modifiers.Has(spells.Flees):
			caster := table.FirstAmong(a.Combatants, func(c *table.Combatant) bool { return c.Name == effect.Magic.Caster })
			return caster != nil && f.Gap(caster) > cmp.Or(effect.Modifiers.Sum(spells.Flees), spellRange)
		default:
			return false
		}
	})
}

// provoke leaves someone under City Harmony to parry through the round in which they are first attacked (p. 58).
func (a *arena) provoke(f *fighter) {
	if f.bears(spells.Peaceable) {
		ban := table.Modifier{Aspect: table.Forbid, On: []string{attacking, shooting}}
		a.inflict(f, table.Effect{Name: "Slow to anger", Modifiers: table.Modifiers{ban}, Until: table.Expiry{Round: a.Round}})
	}
}

// borneFarther is a missile as a spell carries it (pp. 58, 69).
func (f *fighter) borneFarther(weapon *gear.Weapon) *gear.Weapon {
	if !f.bears(spells.Reach) {
		return weapon
	}
	reach, _ := f.sheet.Modifiers(weapon.Tags()...).Find(spells.Reach)
	carried := *weapon
	carried.Range = max(weapon.Range, reach.Amount)
	return &carried
}
