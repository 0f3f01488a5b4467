package combat

import (
	"slices"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/table"
)

// Steps order blows, highest first. Those of one step are simultaneous, and all missiles fly at once.
const (
	meleeStep   = 1000
	perReach    = 10
	missileStep = 10_000
)

// stepOf goes by reach or, between creatures with neither a human nor a weapon involved, by speed class (p. 30).
func (f *fighter) stepOf(weapon *gear.Weapon, target *fighter) int {
	if weapon.IsMissile() {
		return missileStep
	}
	step := meleeStep + perReach*weapon.Reach + f.sum(aspects.OnOrder, weapon.Tags()...)
	if f.sheet.Species != "" && target.sheet.Species != "" && weapon.Family == gear.Natural && target.wielded().Family == gear.Natural {
		step += 2 * (f.sheet.Kind().Speed.Rank() - 1)
	}
	return step
}

func phaseOf(weapon *gear.Weapon) string {
	if weapon.IsMissile() {
		return missilePhase
	}
	return meleePhase
}

func deedOf(weapon *gear.Weapon) string {
	if weapon.IsMissile() {
		return shooting
	}
	return attacking
}

func deedWith(weapon *gear.Weapon) []string {
	return append(append(make([]string, 0, 4), weapon.Tags()...), deedOf(weapon))
}

func (r Rules) Due(fight *table.Fight) (due []table.Strike) {
	a := r.arena(fight, nil)
	for _, f := range a.due() {
		due = append(due, a.declared(f))
	}
	return due
}

func (a *arena) declared(f *fighter) table.Strike {
	return table.Strike{Attacker: f.Combatant, Defender: a.target(f).Combatant, Manner: f.Order.Manner}
}

// due lists those who have a blow to strike in the first step of this phase that has any.
func (a *arena) due() (due []*fighter) {
	first := 0
	for _, f := range a.fighters {
		if !f.Order.Action.Attacks() || phaseOf(f.wielded()) != a.Phase || a.blowsToCome(f) == 0 {
			continue
		}
		if step := f.stepOf(f.wielded(), a.target(f)); step > first {
			first, due = step, []*fighter{f}
		} else if step == first {
			due = append(due, f)
		}
	}
	return due
}

func (a *arena) strikeAsDeclared() {
	a.account = slices.Grow(a.account, len(a.fighters))
	for _, f := range a.fighters {
		if a.Phase == meleePhase && a.blowsToCome(f) > 0 {
			a.meetAuras(f, a.target(f))
		}
	}
	for due := a.due(); len(due) > 0; due = a.due() {
		for _, f := range due {
			// An earlier blow of the step may have dropped the target, or disarmed the fighter.
			if a.blowsToCome(f) > 0 && phaseOf(f.wielded()) == a.Phase {
				a.strike(a.declared(f), f.wielded())
			}
		}
	}
}

// blowsToCome counts the declared attacks that can still be made this round. Each holds an action back from parrying.
func (a *arena) blowsToCome(f *fighter) int {
	if !f.Order.Action.Attacks() || (f.sheet.Down && f.Round.DroppedAt == 0) {
		return 0
	}
	weapon := f.wielded()
	left := min(f.attacksDeclared()-f.Round.Attacks, f.actionsLeft()-a.costToDraw(f, weapon))
	if left <= 0 || a.passed(phaseOf(weapon)) || f.forbidden(deedWith(weapon)...) != "" {
		return 0
	}
	target := a.target(f)
	if target == nil || !f.inTime(weapon, target) || (!f.reaches(target, weapon) && (weapon.IsMissile() || a.passed(movePhase))) {
		return 0
	}
	return left
}

func (a *arena) passed(phase string) bool {
	return slices.Index(phases, phase) < slices.Index(phases, a.Phase)
}

func (f *fighter) reaches(target *fighter, weapon *gear.Weapon) bool {
	return f.Gap(target.Combatant) <= max(table.MeleeGap, weapon.Range)
}

// inTime reports whether the fighter is fit to strike. Whoever drops still lands a blow that was no later.
func (f *fighter) inTime(weapon *gear.Weapon, target *fighter) bool {
	return f.sheet.Unfit() == "" && (!f.sheet.Down || (f.Round.DroppedAt > 0 && f.stepOf(weapon, target) >= f.Round.DroppedAt))
}

// costToDraw is the action that a change of weapons takes (p. 28), once the rounds have begun.
func (a *arena) costToDraw(f *fighter, weapon *gear.Weapon) int {
	if a.Round > 0 && f.mustDraw(weapon) {
		return 1
	}
	return 0
}

// mustDraw reports whether another weapon is in the way. Who has thrown draws in the same action (p. 14).
func (f *fighter) mustDraw(weapon *gear.Weapon) bool {
	if f.Held == "" || f.Held == weapon.Name || weapon.Family == gear.Natural {
		return false
	}
	held, _ := f.sheet.Weapon(f.Held)
	return held.Family != gear.Natural && !held.IsThrown()
}
