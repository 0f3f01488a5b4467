package combat

import (
	"cmp"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Declare implements table.Combat. Whoever goes into melee with a short weapon steps into the front rank.
func (r Rules) Declare(fight *table.Fight, combatant *table.Combatant, order table.Order) error {
	a := r.arena(fight, nil)
	f := a.of(combatant)
	if reason := f.unable(); reason != "" {
		return refusal.Newf("%s is %s, and cannot act.", f.Name, reason)
	}
	if err := cmp.Or(f.checkRetreat(order), f.checkIntent(order)); err != nil {
		return err
	}
	if fight.Settings.Strict && fight.Phase != table.DeclarePhase {
		return refusal.Newf("This campaign is strict, and the %s phase has begun. Declare again next round.", fight.Phase)
	}
	if indexOf(f.carried(), order.Weapon) < 0 && order.Weapon == f.Order.Weapon {
		order.Weapon = ""
	}
	weapon, err := f.weapon(order.Weapon)
	if err != nil {
		return err
	}
	chosen := order.Parry != f.Order.Parry && order.Parry != ""
	order.Weapon, order.Assumed = weapon.Name, false
	f.Order = order
	if chosen {
		f.Order.Parry, err = names.Match("parry of "+f.Name+"'s", order.Parry, r.Parries(combatant))
		if err != nil {
			return err
		}
	}
	f.Back = f.Back && !f.bears(spells.Berserk)
	if !order.Action.Attacks() {
		return nil
	}
	if target := a.target(f); target != nil {
		if err := a.CheckRank(target.Combatant, weapon.IsMissile()); err != nil {
			return err
		}
	}
	f.Back = f.Back && (weapon.IsMissile() || weapon.Long)
	return nil
}

func (f *fighter) checkIntent(order table.Order) error {
	if order.Action != table.Defend && f.bears(spells.Undecided) {
		return refusal.Newf("%s is too undecided to declare anything but action:defend (p. 70).", f.Name)
	}
	return nil
}

func (Rules) AllowSpell(fight *table.Fight, caster *table.Combatant, atOnce bool) error {
	f := fighterOf(caster)
	// A new spell takes the place of one already declared.
	f.Casting = nil
	switch {
	case f.unable() != "":
		return refusal.Newf("%s is %s, and cannot cast.", f.Name, f.unable())
	case f.forbidden(spellcasting) != "":
		return refusal.Newf("%s cannot cast now: %s.", f.Name, f.forbidden(spellcasting))
	case f.actionsLeft() == 0:
		return refusal.Newf("%s has no action left this round.", f.Name)
	case fight.Settings.Strict && !atOnce && fight.Phase != table.DeclarePhase:
		return refusal.Newf("This campaign is strict, and the %s phase has begun. Declare the spell next round.", fight.Phase)
	case atOnce:
		f.Round.Spent++
		f.Round.Cast = true
	}
	return nil
}

// HasActionBesideSpell reports whether a declared spell leaves its caster an action (p. 28).
func HasActionBesideSpell(caster *table.Combatant) bool { return fighterOf(caster).actionsLeft() > 0 }

// CastsThisRound reports whether someone in a fight has declared a spell in this round, or cast one.
func CastsThisRound(who *table.Combatant) bool {
	return who.InFight() && (who.Casting != nil || fighterOf(who).Round.Cast)
}

// assumeOrders has those who attack unasked choose a target, and the weapon that reaches it.
func (a *arena) assumeOrders() {
	for _, f := range a.fighters {
		if !a.MayAssume(f.Combatant) {
			continue
		}
		target := a.target(f)
		if target == nil {
			continue
		}
		gap, behind := f.Gap(target.Combatant), a.IsScreened(f.Combatant)
		melee, armed := f.forMelee()
		missile, inRange := f.first(func(w *gear.Weapon) bool { return w.IsMissile() && w.Range >= gap && w.IsOffensive() })
		// A charge ends for one who stands and shoots (p. 58).
		inRange = inRange && (!armed || !f.bears(spells.Charging))
		f.Order = table.Order{Action: table.AttackOnce, Target: target.ID, Assumed: true}
		switch {
		case inRange && (!armed || gap > f.pace()+table.MeleeGap || (behind && !melee.Long)):
			f.Order.Weapon = missile.Name
		case behind && !melee.Long:
			f.Order.Action = table.Defend
		default:
			f.Order.Weapon = cmp.Or(melee.Name, gear.Unarmed)
		}
		if _, parries := f.guard(); !parries && f.Order.Action.Attacks() && f.wielded().Die > 0 {
			f.Order.Action = table.AttackTwice
		}
	}
}

// StandsBack implements table.Combat: a character without a weapon longer than a dagger, or anyone who only shoots.
func (Rules) StandsBack(combatant *table.Combatant) bool {
	f := fighterOf(combatant)
	_, armed := f.first(func(w *gear.Weapon) bool {
		return !w.IsMissile() && w.Name != gear.Unarmed && (w.Family != "dagger" || combatant.Character == nil)
	})
	return !armed && !f.bears(spells.Berserk)
}

// surprises are what each degree costs (p. 28). Someone aware who has no action still gets one parry.
var surprises = map[table.Surprise]table.Modifiers{
	table.WrongFooted: {{Aspect: table.OnActions, Amount: -1}},
	table.Surprised:   {{Aspect: table.OnActions, Amount: -table.MaxLevel}},
	table.Unaware:     {{Aspect: table.Forbid}},
}

func (Rules) Surprise(fight *table.Fight, combatant *table.Combatant, degree table.Surprise) error {
	return fight.Startle(combatant, degree, surprises[degree])
}

// SpendAction pays for a deed that is done at once, and is neither a blow nor a spell. Outside a fight it is free.
func (Rules) SpendAction(combatant *table.Combatant) error {
	if combatant.ID == 0 {
		return nil
	}
	f := fighterOf(combatant)
	if f.actionsLeft() == 0 {
		return refusal.Newf("That takes an action, and %s has none left this round.", f.Name)
	}
	f.Round.Spent++
	return nil
}
