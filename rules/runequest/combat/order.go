package combat

import (
	"slices"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Declare implements table.Combat. Whoever goes into melee steps into the front rank.
func (r Rules) Declare(fight *table.Fight, combatant *table.Combatant, order table.Order) error {
	f := fighterOf(combatant)
	if reason := f.unable(); reason != "" {
		return refusal.Newf("%s is %s, and cannot act.", f.Name, reason)
	}
	if fight.Settings.Strict && fight.Phase != table.DeclarePhase {
		return refusal.Newf("This campaign is strict, and the round has begun. Declare again next round.")
	}
	if pace := f.pace(); order.Action == table.AttackTwice && pace.attack > 1 && 2*pace.attack > pace.actions {
		return refusal.Newf("An attack takes %d of %s's actions now, so they cannot attack twice. Declare attack.", pace.attack, f.Name)
	}
	if order.Action == table.Flee && DrawnBy(combatant) != "" {
		return refusal.Newf("Draw holds %s to the fight with %s, until one wins or the spell ends.", f.Name, DrawnBy(combatant))
	}
	if err := f.heed(fight, order); err != nil {
		return err
	}
	// A spell that is given up before the round begins has taken no action yet.
	f.Round.Cast = f.Round.Cast && (f.Casting != nil || fight.Phase != table.DeclarePhase)
	if order.Weapon == f.Order.Weapon && !slices.Contains(r.Weapons(combatant), order.Weapon) {
		order.Weapon = ""
	}
	order.Assumed = false
	parry := prose.If(order.Parry != f.Order.Parry, order.Parry)
	f.Order = order
	if err := f.declareWeapon(fight); err != nil || parry == "" {
		return err
	}
	return f.declareParry(parry)
}

// DrawnBy names the one whose Draw holds a spirit, if any does.
func DrawnBy(spirit *table.Combatant) string {
	if lure := table.First(*spirit.Effects(), func(effect table.Effect) bool { return effect.Modifiers.Has(core.Drawn) }); lure != nil {
		return lure.Magic.Caster
	}
	return ""
}

func (f fighter) declareWeapon(fight *table.Fight) error {
	attacks := f.Order.Action.Attacks()
	if !attacks && f.Order.Weapon == "" {
		return nil
	}
	weapon, err := f.weapon(f.Order.Weapon)
	f.Order.Weapon = weapon.Name
	if err != nil || !attacks {
		return err
	}
	// A spell's ban may end before the blow is due, but a species' never does.
	kind := f.sheet.Kind()
	bans := func(m table.Modifier) bool { return m.Aspect == table.Forbid && m.Bears(attackTags(weapon)) }
	if slices.ContainsFunc(kind.Modifiers, bans) {
		return refusal.Newf("%s cannot use the %s, as no %s can. Name another weapon.", f.Name, weapon.Name, kind.Name)
	}
	f.Back = f.Back && weapon.Missile
	target := fight.TargetOf(f.Combatant)
	if err := checkAim(f.Order.Manner, target); err != nil || target == nil {
		return err
	}
	return fight.CheckRank(target, weapon.Missile)
}

// declareParry refuses an item for which no hand is free. Someone who does not attack takes it up instead.
func (f fighter) declareParry(query string) error {
	name, err := names.Match("parry of "+f.Name+"'s", query, prose.Each(f.guardsAmong(f.arms()), guard.String))
	if err != nil {
		return err
	}
	f.Order.Parry = name
	if slices.Contains(Rules{}.Parries(f.Combatant), name) {
		return nil
	}
	item, _ := f.sheet.Arm(name)
	if weapon, _ := f.weaponOr(f.gripped()); f.Order.Action.Attacks() || f.Round.Swings > 0 {
		return refusal.Newf("%s has no hand free for the %s, with the %s in use. Name another weapon too.", f.Name, name, weapon.Name)
	}
	f.Order.Weapon = item.Name
	if item.Damage == "" {
		weapons := f.weapons()
		f.Order.Weapon = ""
		if at := slices.IndexFunc(weapons, func(weapon core.Weapon) bool { return weapon.Hands() < 2 }); at >= 0 {
			f.Order.Weapon = weapons[at].Name
		}
	}
	return nil
}

// assumeOrders has those who attack unasked choose a target, and shoot while it is out of reach.
func assumeOrders(fight *table.Fight) {
	for _, combatant := range fight.Combatants {
		f := fighterOf(combatant)
		if f.isReleased() {
			f.Order, f.HeedsFrom, f.Engaging = table.Order{}, 0, 0
		}
		if combatant.RunsAmok() {
			f.runAmok(fight)
			continue
		}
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
		suits := func(weapon core.Weapon) bool { return weapon.Missile == afar && (!afar || f.reaches(target, weapon)) }
		if at := slices.IndexFunc(weapons, suits); at >= 0 || !screened {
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
	costs := table.Modifiers{cost}
	if slices.ContainsFunc(*combatant.Effects(), harm.NeedsConcentration) {
		costs = append(costs, table.Modifier{Aspect: harm.Startling})
	}
	return fight.Startle(combatant, degree, costs)
}
