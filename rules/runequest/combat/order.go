package combat

import (
	"slices"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Declare implements table.Combat. Whoever goes into melee steps into the front rank.
func (r Rules) Declare(fight *table.Fight, combatant *table.Combatant, order table.Order) (err error) {
	f := fighterOf(combatant)
	if reason := f.unable(); reason != "" {
		return refusal.Newf("%s is %s, and cannot act.", f.Name, reason)
	}
	if fight.Settings.Strict && fight.Phase != table.DeclarePhase {
		return refusal.Newf("This campaign is strict, and the round has begun. Declare again next round.")
	}
	if order.Parry != f.Order.Parry && order.Parry != "" {
		order.Parry, err = names.Match("parry of "+f.Name+"'s", order.Parry, r.Parries(combatant))
		if err != nil {
			return err
		}
	}
	// A spell that is given up before the round begins has taken no action yet.
	f.Round.Cast = f.Round.Cast && (f.Casting != nil || fight.Phase != table.DeclarePhase)
	if order.Weapon == f.Order.Weapon && !slices.Contains(r.Weapons(combatant), order.Weapon) {
		order.Weapon = ""
	}
	order.Assumed = false
	f.Order = order
	if !order.Action.Attacks() && order.Weapon == "" {
		return nil
	}
	weapon, err := f.weapon(order.Weapon)
	f.Order.Weapon = weapon.Name
	if err != nil || !order.Action.Attacks() {
		return err
	}
	f.Back = f.Back && weapon.Missile
	if target := fight.TargetOf(combatant); target != nil {
		return fight.CheckRank(target, weapon.Missile)
	}
	return nil
}

// assumeOrders has those who attack unasked choose a target, and shoot while it is out of reach.
func assumeOrders(fight *table.Fight) {
	for _, combatant := range fight.Combatants {
		f := fighterOf(combatant)
		if !fight.MayAssume(combatant) {
			continue
		}
		weapons, target := f.keptWeapons(), fight.TargetOf(combatant)
		f.Order = table.Order{Action: table.Defend, Assumed: true}
		if target == nil || len(weapons) == 0 {
			continue
		}
		screened := fight.IsScreened(combatant)
		afar := screened || f.Gap(target) > table.MeleeGap
		if at := slices.IndexFunc(weapons, func(weapon core.Weapon) bool { return weapon.Missile == afar }); at >= 0 || !screened {
			f.Order.Action, f.Order.Target, f.Order.Weapon = table.AttackOnce, target.ID, weapons[max(0, at)].Name
		}
	}
}

// surpriseRanks is how much later the surprised act.
const surpriseRanks = 3

func (Rules) Surprise(fight *table.Fight, combatant *table.Combatant, degree table.Surprise) error {
	cost := table.Modifier{Aspect: core.OnRank, Amount: surpriseRanks, On: []string{core.Attacking}}
	if degree == table.Unaware {
		cost = table.Modifier{Aspect: table.Forbid}
	}
	return fight.Startle(combatant, degree, table.Modifiers{cost})
}
