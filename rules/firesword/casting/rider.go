package casting

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// riders returns those that an occasion brings on a target.
func (w *work) riders(m *mark, when spells.Occasion) (due []spells.Rider) {
	face := 0
	for _, rider := range w.Spell.Riders {
		if rider.When != when || m.attack.Value < rider.Value || w.Effect < rider.Effect || (rider.Others && m.Combatant == w.Caster) {
			continue
		}
		if slices.Contains(sheet.Of(m.Combatant).Features, rider.Unless) {
			continue
		}
		if len(rider.Faces) > 0 && face == 0 {
			face = w.source.Roll(spells.RiderDie)
		}
		if len(rider.Faces) == 0 || slices.Contains(rider.Faces, face) {
			due = append(slices.DeleteFunc(due, func(lesser spells.Rider) bool { return lesser.Name == rider.Name }), rider)
		}
	}
	return due
}

func (w *work) ride(m *mark, riders []spells.Rider) {
	for _, rider := range riders {
		if rider.Replaces {
			m.Effects().RemoveNamed(w.Spell.Name)
			w.keepHold(m.Combatant, rider)
			rider.Name = w.enterSphere(m.Combatant, rider.Name)
		}
		if m.ID == 0 && w.expiry(m, rider.Lasts, false).Round > 0 {
			w.bearBriefly(m, rider)
		} else {
			w.bear(m, w.Spell.RiderEffect(rider, w.working(m.Combatant)), rider.Lasting)
		}
		if escape := rider.Escape; escape != nil && escape.Pace == spells.NextRound && m.ID == 0 {
			// No next round will bring the one try.
			w.struggle(m, rider.Name, *escape)
		}
		if rider.Through > 0 && !w.glances(m, nil) {
			w.deal(m, nil, table.Modifiers{}.With(table.OnDamage, rider.Name, rider.Through), spells.NoArmor)
		}
	}
}

// bearBriefly leaves a rider of some rounds where none are counted. Each of its bearer's deeds is one.
func (w *work) bearBriefly(m *mark, rider spells.Rider) {
	effect := w.Spell.RiderEffect(rider, w.working(m.Combatant))
	effect.Magic, effect.Until = table.Magic{}, w.expiry(m, rider.Lasts, false)
	countDeeds(&effect, table.Attacks, table.Casts)
	if w.add(m.Combatant, effect) {
		w.Account.Figured(m.Combatant, m.Name+": "+rider.Name+", for "+rider.Lasts,
			"Outside a fight, a round passes with each /roll of a skill of theirs.")
	}
}

// struggle is the bearer's roll to be rid of an effect.
func (w *work) struggle(m *mark, effect string, escape spells.Trial) {
	if at := slices.Index(m.Effects().Names(), effect); at >= 0 && escape.Pace == spells.NextRound {
		// No round follows this one, so that a later fight brings no second try.
		(*m.Effects())[at].Magic.Round = -1
	}
	if _, free := w.try(m, escape); free {
		m.Effects().RemoveNamed(effect)
		w.tell(m.Combatant, "breaks free of %s.", w.Spell.Name)
	}
}

// undergo rolls the spell's trial, and returns the riders that come of it.
func (w *work) undergo(m *mark) []spells.Rider {
	if w.onlyShrouds(m) || slices.ContainsFunc(borne(m.Combatant), tagged(m.Combatant, w.Spell.Trial.Unless)) {
		return nil
	}
	roll, passed := w.try(m, *w.Spell.Trial)
	switch {
	case passed:
		w.tell(m.Combatant, "withstands %s.", w.Spell.Name)
		return nil
	case roll.Succeeded() && slices.ContainsFunc(w.Spell.Riders, func(rider spells.Rider) bool { return rider.When == spells.Outdone }):
		return w.riders(m, spells.Outdone)
	default:
		return w.riders(m, spells.Failed)
	}
}

// try rolls a target's characteristic against the spell. If the spell rolls too, and misses, they need not.
func (w *work) try(m *mark, trial spells.Trial) (roll table.Roll, passed bool) {
	strength := m.attack.Value
	if trial.Times > 0 {
		strength = trial.Times * w.Effect
	}
	ability := sheet.Of(m.Combatant).Ability(trial.Against.Name())
	if !trial.Opposed {
		roll = w.attempt(ability, nil)
		needs := fmt.Sprintf("needs above %d for %s", strength, w.Spell.Name)
		w.Account = append(w.Account, table.Step{Who: m.Combatant, Roll: &roll, Figures: needs})
		return roll, clears(roll, strength, trial.Below)
	}
	attack := w.attempt(table.Ability{Name: w.Spell.Name, Level: strength}, nil)
	w.Account.Rolled(w.Caster, attack)
	if !attack.Succeeded() {
		return roll, true
	}
	if trial.TakesAction && m.InFight() {
		cost := table.Modifiers{{Aspect: table.OnActions, Amount: -1}}
		w.add(m.Combatant, table.Effect{Name: "Dodging " + w.Spell.Name, Until: table.Expiry{Round: w.fight.Round}, Modifiers: cost})
		w.tell(m.Combatant, "spends an action to resist.")
	}
	roll = w.attempt(ability, nil)
	w.Account.Rolled(m.Combatant, roll)
	return roll, !attack.Beats(roll)
}

// clears reports whether a roll succeeds above a figure and, if it must be below its ability, does not match that.
func clears(roll table.Roll, figure int, below bool) bool {
	return roll.Succeeded() && roll.Value > figure && (!below || roll.Value < roll.Effective)
}
