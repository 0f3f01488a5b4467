package combat

import (
	"cmp"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

const (
	declarePhase = "declare"
	missilePhase = "missile"
	meleePhase   = "melee"
)

// phases are a round's, in order (pp. 28-29). Those in which nothing is declared are passed over.
var phases = []string{declarePhase, "spirit combat", missilePhase, "move", meleePhase, "magic", "other actions"}

// missileStep comes before every reach. All missiles fly at once.
const missileStep = 100

// stepOf orders blows, highest first. Blows of one step are simultaneous.
func stepOf(weapon gear.Weapon) int { return cmp.Or(weapon.Reach, missileStep) }

func phaseOf(weapon gear.Weapon) string {
	if weapon.IsMissile() {
		return missilePhase
	}
	return meleePhase
}

// Begin implements table.Combat.
func (Rules) Begin(fight *table.Fight) {
	fight.Round++
	fight.Phase = declarePhase
	for _, combatant := range fight.Combatants {
		fighterOf(combatant).Round = tally{}
		if combatant.Order.Assumed {
			combatant.Order = table.Order{}
		}
	}
}

// Declare implements table.Combat.
func (Rules) Declare(fight *table.Fight, combatant *table.Combatant, order table.Order) error {
	f := fighterOf(combatant)
	if reason := f.outOfAction(); reason != "" {
		return refusal.Newf("%s is %s, and cannot act.", f.Combatant.Name, reason)
	}
	if fight.Settings.Strict && fight.Phase != declarePhase {
		return refusal.Newf("This campaign is strict, and the %s phase has begun. Declare again next round.", fight.Phase)
	}
	weapon, err := f.weapon(order.Weapon)
	if err != nil {
		return err
	}
	order.Weapon = weapon.Name
	combatant.Order = order
	return nil
}

// Next implements table.Combat.
func (r Rules) Next(fight *table.Fight, source dice.Source) []table.Blow {
	if fight.Phase == declarePhase {
		assumeOrders(fight)
	}
	var blows []table.Blow
	for due := r.Due(fight); len(due) > 0; due = r.Due(fight) {
		for _, strike := range due {
			blows = append(blows, strikeAsDeclared(fight, fighterOf(strike.Attacker), source)...)
		}
	}
	for _, phase := range phases[slices.Index(phases, fight.Phase)+1:] {
		if fight.Phase = phase; len(r.Due(fight)) > 0 {
			return blows
		}
	}
	r.Begin(fight)
	return blows
}

// strikeAsDeclared aims only now, since an earlier blow of the step may have dropped the target.
func strikeAsDeclared(fight *table.Fight, f fighter, source dice.Source) []table.Blow {
	target := f.target(fight)
	if target == nil {
		return nil
	}
	return []table.Blow{resolve(fight, table.Strike{Attacker: f.Combatant, Defender: target}, f.wielded(), source)}
}

// Due implements table.Combat: one blow for each fighter in the first step that has any.
func (Rules) Due(fight *table.Fight) []table.Strike {
	var due []table.Strike
	first := 0
	for _, combatant := range fight.Combatants {
		f := fighterOf(combatant)
		weapon := f.wielded()
		if phaseOf(weapon) != fight.Phase || stepOf(weapon) < first || f.blowsToCome(fight) == 0 {
			continue
		}
		if stepOf(weapon) > first {
			first, due = stepOf(weapon), nil
		}
		due = append(due, table.Strike{Attacker: combatant, Defender: f.target(fight)})
	}
	return due
}

// Awaited implements table.Combat.
func (r Rules) Awaited(fight *table.Fight) []*table.Combatant {
	var awaited []*table.Combatant
	for _, strike := range r.Due(fight) {
		awaited = append(awaited, strike.Attacker)
	}
	if fight.Phase != declarePhase {
		return awaited
	}
	for _, combatant := range fight.Combatants {
		if f := fighterOf(combatant); f.Order.Action == "" && !f.actsUnasked() && f.outOfAction() == "" {
			awaited = append(awaited, combatant)
		}
	}
	return awaited
}

// actsUnasked reports whether the fighter attacks without orders, as the GM's foes and creatures do.
func (f fighter) actsUnasked() bool { return f.Character == nil || f.Side == table.Foes }

// assumeOrders spreads those who attack unasked evenly over their enemies.
func assumeOrders(fight *table.Fight) {
	attackers := map[int]int{}
	for _, combatant := range fight.Combatants {
		if !combatant.Down() {
			attackers[combatant.Order.Target]++
		}
	}
	for _, combatant := range fight.Combatants {
		f := fighterOf(combatant)
		if f.Order.Action != "" || !f.actsUnasked() || f.outOfAction() != "" {
			continue
		}
		if enemies := fight.Enemies(f.Side); len(enemies) > 0 {
			target := slices.MinFunc(enemies, func(a, b *table.Combatant) int { return attackers[a.ID] - attackers[b.ID] })
			attackers[target.ID]++
			combatant.Order = table.Order{Action: table.AttackOnce, Target: target.ID, Assumed: true}
		}
	}
}

// target is the declared one while they are up, and then the first enemy who is.
func (f fighter) target(fight *table.Fight) *table.Combatant {
	if declared := fight.Combatant(f.Order.Target); declared != nil && !declared.Down() {
		return declared
	}
	if enemies := fight.Enemies(f.Side); len(enemies) > 0 {
		return enemies[0]
	}
	return nil
}

// blowsToCome counts the declared attacks that can still be made this round. Each holds an action back from parrying.
func (f fighter) blowsToCome(fight *table.Fight) int {
	declared := 0
	switch f.Order.Action {
	case table.AttackOnce:
		declared = 1
	case table.AttackTwice:
		declared = 2
	default:
	}
	left := min(declared-f.Round.Attacks, f.actionsLeft())
	if left <= 0 {
		return 0
	}
	weapon := f.wielded()
	passed := slices.Index(phases, phaseOf(weapon)) < slices.Index(phases, fight.Phase)
	if passed || !f.canWield(weapon) || f.target(fight) == nil {
		return 0
	}
	return left
}

// canWield reports whether the fighter is fit to strike. Whoever drops still lands a blow that was no later.
func (f fighter) canWield(weapon gear.Weapon) bool {
	inTime := f.Round.DroppedAt > 0 && stepOf(weapon) >= f.Round.DroppedAt
	return f.unfit() == "" && (!f.Down() || inTime)
}

// outOfAction is why the fighter can do nothing more, if so.
func (f fighter) outOfAction() string {
	if f.Down() {
		return "down"
	}
	return f.unfit()
}
